# --- fails: a canned ACL lets everyone write
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
  acl    = "public-read-write"
}

# --- passes: a private bucket
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
  acl    = "private"
}

# --- passes: everyone may only read
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
  acl    = "public-read"
}

resource "huaweicloud_obs_bucket_policy" "assets" {
  bucket = huaweicloud_obs_bucket.assets.id
  policy = jsonencode({
    Statement = [{
      Effect    = "Allow"
      Principal = { ID = ["*"] }
      Action    = ["GetObject"]
      Resource  = "${huaweicloud_obs_bucket.assets.id}/*"
    }]
  })
}

# --- fails: everyone may rewrite the ACL
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
}

resource "huaweicloud_obs_bucket_acl" "assets" {
  bucket = huaweicloud_obs_bucket.assets.id

  public_permission {
    access_to_acl = ["READ_ACP", "WRITE_ACP"]
  }
}

# --- fails: everyone may upload
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
}

resource "huaweicloud_obs_bucket_policy" "assets" {
  bucket = huaweicloud_obs_bucket.assets.id
  policy = jsonencode({
    Statement = [{
      Effect    = "Allow"
      Principal = { ID = ["*"] }
      Action    = ["GetObject", "PutObject"]
      Resource  = "${huaweicloud_obs_bucket.assets.id}/*"
    }]
  })
}

# --- fails: everything but deletion is allowed
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
}

resource "huaweicloud_obs_bucket_policy" "assets" {
  bucket = huaweicloud_obs_bucket.assets.id
  policy = jsonencode({
    Statement = [{
      Effect    = "Allow"
      Principal = { ID = ["*"] }
      NotAction = ["DeleteObject"]
      Resource  = "${huaweicloud_obs_bucket.assets.id}/*"
    }]
  })
}

# --- passes: uploads come from the office only
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
}

resource "huaweicloud_obs_bucket_policy" "assets" {
  bucket = huaweicloud_obs_bucket.assets.id
  policy = jsonencode({
    Statement = [{
      Effect    = "Allow"
      Principal = { ID = ["*"] }
      Action    = ["PutObject"]
      Resource  = "${huaweicloud_obs_bucket.assets.id}/*"
      Condition = { IpAddress = { SourceIp = "192.0.2.0/24" } }
    }]
  })
}

# --- passes: public ACLs are ignored
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
  acl    = "public-read-write"
}

resource "huaweicloud_obs_bucket_bpa" "assets" {
  bucket             = huaweicloud_obs_bucket.assets.id
  ignore_public_acls = true
}

# --- fails: a sure statement beside one that is not known
variable "uploaders" {}

resource "huaweicloud_obs_bucket_policy" "assets" {
  bucket = "acme-assets"
  policy = jsonencode({
    Statement = [
      { Effect = "Allow", Principal = { ID = var.uploaders }, Action = "PutObject", Resource = "acme-assets/*" },
      { Effect = "Allow", Principal = { ID = "*" }, Action = "DeleteObject", Resource = "acme-assets/*" },
    ]
  })
}
