# --- fails: force_destroy is on
resource "huaweicloud_obs_bucket" "assets" {
  bucket        = "acme-assets"
  force_destroy = true
}

# --- passes: a bucket with objects cannot be destroyed
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
}
