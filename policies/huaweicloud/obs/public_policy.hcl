# --- fails: everyone may read
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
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

# --- passes: the users of one account may read
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
}

resource "huaweicloud_obs_bucket_policy" "assets" {
  bucket = huaweicloud_obs_bucket.assets.id
  policy = jsonencode({
    Statement = [{
      Effect    = "Allow"
      Principal = { ID = ["domain/0a1b2c3d:user/*"] }
      Action    = ["GetObject"]
      Resource  = "${huaweicloud_obs_bucket.assets.id}/*"
    }]
  })
}

# --- passes: one account, whichever it is
variable "account_id" {}

resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
}

resource "huaweicloud_obs_bucket_policy" "assets" {
  bucket = huaweicloud_obs_bucket.assets.id
  policy = jsonencode({
    Statement = [{
      Effect    = "Allow"
      Principal = { ID = ["domain/${var.account_id}:user/*"] }
      Action    = ["GetObject"]
      Resource  = "${huaweicloud_obs_bucket.assets.id}/*"
    }]
  })
}

# --- passes: only from one VPC
resource "huaweicloud_vpc" "main" {
  name = "main"
  cidr = "10.0.0.0/16"
}

resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
}

resource "huaweicloud_obs_bucket_policy" "assets" {
  bucket = huaweicloud_obs_bucket.assets.id
  policy = jsonencode({
    Statement = [{
      Effect    = "Allow"
      Principal = { ID = ["*"] }
      Action    = ["GetObject"]
      Resource  = "${huaweicloud_obs_bucket.assets.id}/*"
      Condition = { StringEquals = { SourceVpc = huaweicloud_vpc.main.id } }
    }]
  })
}

# --- fails: a referrer is easily forged
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
}

resource "huaweicloud_obs_bucket_policy" "assets" {
  bucket = huaweicloud_obs_bucket.assets.id
  policy = jsonencode({
    Statement = [{
      Effect    = "Allow"
      Principal = { ID = ["*"] }
      Action    = ["GetObject"]
      Resource  = "${huaweicloud_obs_bucket.assets.id}/*"
      Condition = { StringEquals = { Referer = "https://example.com" } }
    }]
  })
}

# --- fails: an inline policy allows all but one account
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
  policy = jsonencode({
    Statement = [{
      Effect       = "Allow"
      NotPrincipal = { ID = "domain/0a1b2c3d:user/*" }
      Action       = "GetObject"
      Resource     = "acme-assets/*"
    }]
  })
}

# --- passes: public policies are restricted
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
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

resource "huaweicloud_obs_bucket_bpa" "assets" {
  bucket                  = huaweicloud_obs_bucket.assets.id
  restrict_public_buckets = true
}

# --- unknown: the policy comes from a variable with no value
variable "policy" {}

resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
  policy = var.policy
}

# --- unknown: the conditions come from a variable with no value
variable "limit" {}

resource "huaweicloud_obs_bucket_policy" "assets" {
  bucket = "acme-assets"
  policy = jsonencode({
    Statement = [{
      Effect    = "Allow"
      Principal = { ID = "*" }
      Action    = "GetObject"
      Resource  = "acme-assets/*"
      Condition = var.limit
    }]
  })
}

# --- fails: whatever the referrer is
variable "limit" {}

resource "huaweicloud_obs_bucket_policy" "assets" {
  bucket = "acme-assets"
  policy = jsonencode({
    Statement = [{
      Effect    = "Allow"
      Principal = { ID = "*" }
      Action    = "GetObject"
      Resource  = "acme-assets/*"
      Condition = { StringEquals = { Referer = var.limit } }
    }]
  })
}
