# --- fails: a public canned ACL
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
}

resource "huaweicloud_obs_bucket_object" "report" {
  bucket  = huaweicloud_obs_bucket.assets.id
  key     = "report.csv"
  content = "total,42"
  acl     = "public-read"
}

# --- passes: private by default
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
}

resource "huaweicloud_obs_bucket_object" "report" {
  bucket  = huaweicloud_obs_bucket.assets.id
  key     = "report.csv"
  content = "total,42"
}

# --- fails: an ACL resource lets everyone read
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
}

resource "huaweicloud_obs_bucket_object_acl" "report" {
  bucket = huaweicloud_obs_bucket.assets.id
  key    = "report.csv"

  public_permission {
    access_to_object = ["READ"]
  }
}

# --- passes: public ACLs are ignored
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
}

resource "huaweicloud_obs_bucket_object" "report" {
  bucket  = huaweicloud_obs_bucket.assets.id
  key     = "report.csv"
  content = "total,42"
  acl     = "public-read"
}

resource "huaweicloud_obs_bucket_bpa" "assets" {
  bucket             = huaweicloud_obs_bucket.assets.id
  ignore_public_acls = true
}
