# --- fails: a trail covers its own region by default
resource "aws_cloudtrail" "audit" {
  name           = "audit"
  s3_bucket_name = "example-audit"
}

# --- passes: the trail covers every region
resource "aws_cloudtrail" "audit" {
  name                  = "audit"
  s3_bucket_name        = "example-audit"
  is_multi_region_trail = true
}

# --- fails: it is switched off
resource "aws_cloudtrail" "audit" {
  name                  = "audit"
  s3_bucket_name        = "example-audit"
  is_multi_region_trail = false
}
