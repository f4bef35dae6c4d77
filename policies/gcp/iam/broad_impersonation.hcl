# --- fails: account user on the whole project
resource "google_project_iam_member" "team" {
  project = "shop-prod"
  member  = "group:ops@example.com"
  role    = "roles/iam.serviceAccountUser"
}

# --- passes: account user on one account
resource "google_service_account" "app" {
  account_id = "shop-app"
}

resource "google_service_account_iam_member" "team" {
  service_account_id = google_service_account.app.name
  role               = "roles/iam.serviceAccountUser"
  member             = "group:ops@example.com"
}

resource "google_project_iam_member" "team" {
  project = "shop-prod"
  member  = "group:ops@example.com"
  role    = "roles/run.developer"
}

# --- fails: token creator on a folder
resource "google_service_account" "app" {
  account_id = "shop-app"
}

resource "google_folder_iam_binding" "team" {
  folder  = "folders/1234"
  role    = "roles/iam.serviceAccountTokenCreator"
  members = ["serviceAccount:${google_service_account.app.email}"]
}

# --- passes: a custom role
resource "google_project_iam_custom_role" "deployer" {
  role_id     = "deployer"
  title       = "Deployer"
  permissions = ["run.services.update"]
}

resource "google_project_iam_member" "team" {
  project = "shop-prod"
  member  = "group:ops@example.com"
  role    = google_project_iam_custom_role.deployer.id
}

# --- unknown: the role has no value
variable "role" {}

resource "google_project_iam_member" "team" {
  project = "shop-prod"
  member  = "group:ops@example.com"
  role    = var.role
}
