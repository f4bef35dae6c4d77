# --- fails: logging is the default
resource "huaweicloud_waf_policy" "main" {
  name = "shop"
}

# --- passes: attacks are blocked
resource "huaweicloud_waf_policy" "main" {
  name            = "shop"
  protection_mode = "block"
}
