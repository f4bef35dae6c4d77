# --- fails: a group edits the project
resource "google_project_iam_member" "team" {
  project = "shop-prod"
  member  = "group:ops@example.com"
  role    = "roles/editor"
}

# --- passes: a role for one service
resource "google_project_iam_member" "team" {
  project = "shop-prod"
  member  = "group:ops@example.com"
  role    = "roles/run.developer"
}

# --- fails: owners of a folder
resource "google_folder_iam_binding" "team" {
  folder  = "folders/1234"
  members = ["group:ops@example.com"]
  role    = "roles/owner"
}

# --- fails: a policy names an owner
resource "google_service_account" "app" {
  account_id = "shop-app"
}

data "google_iam_policy" "access" {
  binding {
    role    = "roles/owner"
    members = ["serviceAccount:${google_service_account.app.email}"]
  }
}

resource "google_project_iam_policy" "shop" {
  project     = "shop-prod"
  policy_data = data.google_iam_policy.access.policy_data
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
