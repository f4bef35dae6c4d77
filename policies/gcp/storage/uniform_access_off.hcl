# --- fails: off by default
resource "google_storage_bucket" "files" {
  name     = "shop-files"
  location = "EU"
}

# --- passes: access is uniform
resource "google_storage_bucket" "files" {
  name                        = "shop-files"
  location                    = "EU"
  uniform_bucket_level_access = true
}
