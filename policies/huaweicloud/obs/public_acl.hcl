# --- fails: a public canned ACL
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
  acl    = "public-read"
}

# --- passes: a private bucket
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
  acl    = "private"
}

# --- passes: only the log service may write
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
  acl    = "log-delivery-write"
}

# --- fails: an ACL resource lets everyone list the bucket
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
}

resource "huaweicloud_obs_bucket_acl" "assets" {
  bucket = huaweicloud_obs_bucket.assets.id

  public_permission {
    access_to_bucket = ["READ"]
  }
}

# --- passes: public ACLs are ignored
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
}

resource "huaweicloud_obs_bucket_acl" "assets" {
  bucket = huaweicloud_obs_bucket.assets.id

  public_permission {
    access_to_bucket = ["READ"]
  }
}

resource "huaweicloud_obs_bucket_bpa" "assets" {
  bucket             = huaweicloud_obs_bucket.assets.id
  ignore_public_acls = true
}

# --- passes: the canned ACL is ignored too
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
  acl    = "public-read"
}

resource "huaweicloud_obs_bucket_bpa" "assets" {
  bucket             = huaweicloud_obs_bucket.assets.id
  ignore_public_acls = true
}

# --- fails: blocking new ACLs leaves this one in force
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
  acl    = "public-read"
}

resource "huaweicloud_obs_bucket_bpa" "assets" {
  bucket            = huaweicloud_obs_bucket.assets.id
  block_public_acls = true
}

# --- unknown: the ACL comes from a variable with no value
variable "acl" {}

resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
  acl    = var.acl
}
