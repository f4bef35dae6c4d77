# --- fails: no public access block
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
}

# --- passes: all four settings are on
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
}

resource "huaweicloud_obs_bucket_bpa" "assets" {
  bucket                  = huaweicloud_obs_bucket.assets.id
  block_public_acls       = true
  ignore_public_acls      = true
  block_public_policy     = true
  restrict_public_buckets = true
}

# --- fails: existing grants stay in force
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
}

resource "huaweicloud_obs_bucket_bpa" "assets" {
  bucket              = huaweicloud_obs_bucket.assets.id
  block_public_acls   = true
  block_public_policy = true
}

# --- passes: the block names the bucket by its name
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
}

resource "huaweicloud_obs_bucket_bpa" "assets" {
  bucket                  = "acme-assets"
  block_public_acls       = true
  ignore_public_acls      = true
  block_public_policy     = true
  restrict_public_buckets = true
}
