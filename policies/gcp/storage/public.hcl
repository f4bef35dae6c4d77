# --- fails: everyone administers objects
resource "google_storage_bucket_iam_member" "access" {
  bucket = "shop-files"
  role   = "roles/storage.objectAdmin"
  member = "allUsers"
}

# --- passes: one service account does
resource "google_service_account" "app" {
  account_id = "shop-app"
}

resource "google_storage_bucket_iam_member" "access" {
  bucket = "shop-files"
  role   = "roles/storage.objectAdmin"
  member = "serviceAccount:${google_service_account.app.email}"
}

# --- passes: the member is an attribute of the account
resource "google_service_account" "app" {
  account_id = "shop-app"
}

resource "google_storage_bucket_iam_member" "access" {
  bucket = "shop-files"
  role   = "roles/storage.objectAdmin"
  member = google_service_account.app.member
}

# --- passes: reading is left to gcp-storage-public-read
resource "google_storage_bucket_iam_member" "access" {
  bucket = "shop-files"
  role   = "roles/storage.objectViewer"
  member = "allUsers"
}

# --- fails: a policy lets any Google account write
data "google_iam_policy" "access" {
  binding {
    role    = "roles/storage.objectCreator"
    members = ["allAuthenticatedUsers"]
  }
}

resource "google_storage_bucket_iam_policy" "access" {
  bucket      = "shop-files"
  policy_data = data.google_iam_policy.access.policy_data
}

# --- passes: a policy names one service account
resource "google_service_account" "app" {
  account_id = "shop-app"
}

data "google_iam_policy" "access" {
  binding {
    role    = "roles/storage.admin"
    members = ["serviceAccount:${google_service_account.app.email}"]
  }
}

resource "google_storage_bucket_iam_policy" "access" {
  bucket      = "shop-files"
  policy_data = data.google_iam_policy.access.policy_data
}

# --- fails: a predefined ACL
resource "google_storage_bucket_acl" "access" {
  bucket         = "shop-files"
  predefined_acl = "publicReadWrite"
}

# --- unknown: the member has no value
variable "member" {}

resource "google_storage_bucket_iam_member" "access" {
  bucket = "shop-files"
  role   = "roles/storage.objectAdmin"
  member = var.member
}

# --- unknown: the predefined ACL has no value
variable "acl" {}

resource "google_storage_bucket_acl" "access" {
  bucket         = "shop-files"
  predefined_acl = var.acl
}

# --- passes: whoever the member is, the role only reads
variable "member" {}

resource "google_storage_bucket_iam_member" "reader" {
  bucket = "assets"
  role   = "roles/storage.objectViewer"
  member = var.member
}
