# --- fails: everyone views objects
resource "google_storage_bucket_iam_member" "access" {
  bucket = "shop-files"
  role   = "roles/storage.objectViewer"
  member = "allUsers"
}

# --- passes: one group does
resource "google_storage_bucket_iam_member" "access" {
  bucket = "shop-files"
  role   = "roles/storage.objectViewer"
  member = "group:ops@example.com"
}

# --- fails: a public member beside an unknown one
variable "member" {}

resource "google_storage_bucket_iam_binding" "access" {
  bucket  = "shop-files"
  role    = "roles/storage.objectViewer"
  members = [var.member, "allUsers"]
}

# --- fails: new objects are public
resource "google_storage_default_object_access_control" "access" {
  bucket = "shop-files"
  role   = "READER"
  entity = "allUsers"
}

# --- fails: an ACL entry
resource "google_storage_bucket_acl" "access" {
  bucket      = "shop-files"
  role_entity = ["READER:allAuthenticatedUsers"]
}

# --- passes: the bucket prevents public access
resource "google_storage_bucket" "files" {
  name                     = "shop-files"
  location                 = "EU"
  public_access_prevention = "enforced"
}

resource "google_storage_bucket_iam_member" "access" {
  bucket = google_storage_bucket.files.name
  role   = "roles/storage.objectViewer"
  member = "allUsers"
}
