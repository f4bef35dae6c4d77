# --- fails: versioning is left off
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
}

# --- passes: versioning is on
resource "huaweicloud_obs_bucket" "assets" {
  bucket     = "acme-assets"
  versioning = true
}

# --- passes: a parallel file system has no versions
resource "huaweicloud_obs_bucket" "assets" {
  bucket      = "acme-assets"
  parallel_fs = true
}
