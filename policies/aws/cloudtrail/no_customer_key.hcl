# --- fails: no key is named
resource "aws_cloudtrail" "audit" {
  name           = "audit"
  s3_bucket_name = "example-audit"
}

# --- passes: a key is named
resource "aws_kms_key" "main" {
  enable_key_rotation = true
}

resource "aws_cloudtrail" "audit" {
  name           = "audit"
  s3_bucket_name = "example-audit"
  kms_key_id     = aws_kms_key.main.arn
}
