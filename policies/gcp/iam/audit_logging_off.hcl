# --- fails: data access is not logged
resource "google_project_iam_audit_config" "all" {
  project = "shop-prod"
  service = "allServices"

  audit_log_config {
    log_type = "ADMIN_READ"
  }
}

# --- passes: everything is logged
resource "google_project_iam_audit_config" "all" {
  project = "shop-prod"
  service = "allServices"

  audit_log_config {
    log_type = "ADMIN_READ"
  }

  audit_log_config {
    log_type = "DATA_READ"
  }

  audit_log_config {
    log_type = "DATA_WRITE"
  }
}

# --- fails: a group is exempt
resource "google_project_iam_audit_config" "all" {
  project = "shop-prod"
  service = "allServices"

  audit_log_config {
    log_type = "ADMIN_READ"
  }

  audit_log_config {
    log_type         = "DATA_READ"
    exempted_members = ["group:ops@example.com"]
  }

  audit_log_config {
    log_type = "DATA_WRITE"
  }
}
