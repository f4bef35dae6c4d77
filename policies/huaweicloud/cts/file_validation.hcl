# --- fails: validation is left off
resource "huaweicloud_cts_tracker" "system" {
  bucket_name = "acme-traces"
}

# --- passes: validation is on
resource "huaweicloud_cts_tracker" "system" {
  bucket_name   = "acme-traces"
  validate_file = true
}

# --- passes: no files are written
resource "huaweicloud_cts_tracker" "system" {
  lts_enabled = true
}

# --- fails: a data tracker
resource "huaweicloud_cts_data_tracker" "assets" {
  name        = "assets"
  data_bucket = "acme-assets"
  bucket_name = "acme-traces"
}
