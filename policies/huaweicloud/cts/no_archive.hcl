# --- fails: traces go nowhere
resource "huaweicloud_cts_tracker" "system" {}

# --- passes: they go to a bucket
resource "huaweicloud_cts_tracker" "system" {
  bucket_name = "acme-traces"
}

# --- passes: they go to LTS
resource "huaweicloud_cts_tracker" "system" {
  lts_enabled = true
}
