# --- fails: validation is left off
resource "aws_cloudtrail" "audit" {
  name           = "audit"
  s3_bucket_name = "example-audit"
}

# --- passes: validation is on
resource "aws_cloudtrail" "audit" {
  name                       = "audit"
  s3_bucket_name             = "example-audit"
  enable_log_file_validation = true
}

# --- fails: it is switched off
resource "aws_cloudtrail" "audit" {
  name                       = "audit"
  s3_bucket_name             = "example-audit"
  enable_log_file_validation = false
}
