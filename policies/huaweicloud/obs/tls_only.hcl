# --- fails: no policy
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
}

# --- passes: plain HTTP is denied
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
}

resource "huaweicloud_obs_bucket_policy" "assets" {
  bucket = huaweicloud_obs_bucket.assets.id
  policy = jsonencode({
    Statement = [{
      Effect    = "Deny"
      Principal = { ID = ["*"] }
      Action    = ["*"]
      Resource  = "${huaweicloud_obs_bucket.assets.id}/*"
      Condition = { Bool = { "g:SecureTransport" = "false" } }
    }]
  })
}

# --- passes: the value is a list of one boolean
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
}

resource "huaweicloud_obs_bucket_policy" "assets" {
  bucket = huaweicloud_obs_bucket.assets.id
  policy = jsonencode({
    Statement = [{
      Effect    = "Deny"
      Principal = { ID = ["*"] }
      Action    = ["*"]
      Resource  = "${huaweicloud_obs_bucket.assets.id}/*"
      Condition = { Bool = { "g:SecureTransport" = [false] } }
    }]
  })
}

# --- fails: the condition is the wrong way round
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
}

resource "huaweicloud_obs_bucket_policy" "assets" {
  bucket = huaweicloud_obs_bucket.assets.id
  policy = jsonencode({
    Statement = [{
      Effect    = "Deny"
      Principal = { ID = ["*"] }
      Action    = ["*"]
      Resource  = "${huaweicloud_obs_bucket.assets.id}/*"
      Condition = { Bool = { "g:SecureTransport" = "true" } }
    }]
  })
}

# --- fails: only one account is denied
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"
}

resource "huaweicloud_obs_bucket_policy" "assets" {
  bucket = huaweicloud_obs_bucket.assets.id
  policy = jsonencode({
    Statement = [{
      Effect    = "Deny"
      Principal = { ID = ["domain/0a1b2c3d:user/*"] }
      Action    = ["*"]
      Resource  = "${huaweicloud_obs_bucket.assets.id}/*"
      Condition = { Bool = { "g:SecureTransport" = "false" } }
    }]
  })
}
