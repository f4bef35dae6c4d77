# --- fails: any site may upload
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"

  cors_rule {
    allowed_origins = ["*"]
    allowed_methods = ["GET", "PUT"]
  }
}

# --- passes: one site may upload
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"

  cors_rule {
    allowed_origins = ["https://app.example.com"]
    allowed_methods = ["GET", "PUT"]
  }
}

# --- passes: the wildcard and the write are in different rules
resource "huaweicloud_obs_bucket" "assets" {
  bucket = "acme-assets"

  cors_rule {
    allowed_origins = ["*"]
    allowed_methods = ["GET"]
  }

  cors_rule {
    allowed_origins = ["https://*.example.com"]
    allowed_methods = ["POST"]
  }
}
