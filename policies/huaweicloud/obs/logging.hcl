# --- fails: no logging
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
}

# --- passes: one bucket logs to another, which needs no log itself
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"

  logging {
    target_bucket = huaweicloud_obs_bucket.logs.id
    agency        = "obs-logging"
  }
}

resource "huaweicloud_obs_bucket" "logs" {
  bucket = "acme-logs"
  acl    = "log-delivery-write"
}
