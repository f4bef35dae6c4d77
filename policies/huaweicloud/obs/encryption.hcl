# --- fails: encryption is left off
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
}

# --- passes: encryption is on
resource "huaweicloud_obs_bucket" "assets" {
  bucket     = "acme-assets"
  encryption = true
}

# --- fails: a key does nothing by itself
resource "huaweicloud_kms_key" "main" {
  key_alias = "main"
}

resource "huaweicloud_obs_bucket" "assets" {
  bucket     = "acme-assets"
  kms_key_id = huaweicloud_kms_key.main.id
}
