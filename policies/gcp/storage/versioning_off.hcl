# --- fails: off by default
resource "google_storage_bucket" "files" {
  name     = "shop-files"
  location = "EU"
}

# --- passes: versioning is on
resource "google_storage_bucket" "files" {
  name     = "shop-files"
  location = "EU"

  versioning {
    enabled = true
  }
}

# --- fails: switched off
resource "google_storage_bucket" "files" {
  name     = "shop-files"
  location = "EU"

  versioning {
    enabled = false
  }
}
