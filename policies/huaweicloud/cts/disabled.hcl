# --- fails: the tracker is off
resource "huaweicloud_cts_tracker" "system" {
  enabled = false
}

# --- passes: it is on by default
resource "huaweicloud_cts_tracker" "system" {
  lts_enabled = true
}

# --- fails: a data tracker is off
resource "huaweicloud_cts_data_tracker" "assets" {
  name        = "assets"
  data_bucket = "acme-assets"
  enabled     = false
}
