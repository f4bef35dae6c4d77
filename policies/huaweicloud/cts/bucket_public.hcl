# --- fails: the bucket has a public ACL
resource "huaweicloud_obs_bucket" "traces" {
  bucket = "acme-traces"
  acl    = "public-read"
}

resource "huaweicloud_cts_tracker" "system" {
  bucket_name = huaweicloud_obs_bucket.traces.bucket
}

# --- passes: the bucket is private
resource "huaweicloud_obs_bucket" "traces" {
  bucket = "acme-traces"
}

resource "huaweicloud_cts_tracker" "system" {
  bucket_name = huaweicloud_obs_bucket.traces.bucket
}

# --- fails: a policy opens the bucket, which is named by its name
resource "huaweicloud_obs_bucket" "traces" {
  bucket = "acme-traces"
}

resource "huaweicloud_obs_bucket_policy" "traces" {
  bucket = huaweicloud_obs_bucket.traces.id
  policy = jsonencode({
    Statement = [{
      Effect    = "Allow"
      Principal = { ID = "*" }
      Action    = "GetObject"
      Resource  = "acme-traces/*"
    }]
  })
}

resource "huaweicloud_cts_tracker" "system" {
  bucket_name = "acme-traces"
}

# --- passes: public ACLs are ignored
resource "huaweicloud_obs_bucket" "traces" {
  bucket = "acme-traces"
  acl    = "public-read"
}

resource "huaweicloud_obs_bucket_bpa" "traces" {
  bucket             = huaweicloud_obs_bucket.traces.id
  ignore_public_acls = true
}

resource "huaweicloud_cts_tracker" "system" {
  bucket_name = huaweicloud_obs_bucket.traces.bucket
}

# --- passes: another bucket is public
resource "huaweicloud_obs_bucket" "traces" {
  bucket = "acme-traces"
}

resource "huaweicloud_obs_bucket" "site" {
  bucket = "acme-site"
  acl    = "public-read"
}

resource "huaweicloud_cts_tracker" "system" {
  bucket_name = huaweicloud_obs_bucket.traces.bucket
}

# --- passes: the bucket is judged in its own stack
resource "huaweicloud_cts_tracker" "system" {
  bucket_name = "acme-traces"
}

# --- passes: a private bucket, whatever its name
variable "bucket" {}

resource "huaweicloud_obs_bucket" "traces" {
  bucket = var.bucket
}

resource "huaweicloud_cts_tracker" "system" {
  bucket_name = huaweicloud_obs_bucket.traces.bucket
}

# --- fails: a public bucket, whatever its name
variable "bucket" {}

resource "huaweicloud_obs_bucket" "traces" {
  bucket = var.bucket
  acl    = "public-read"
}

resource "huaweicloud_cts_tracker" "system" {
  bucket_name = huaweicloud_obs_bucket.traces.bucket
}
