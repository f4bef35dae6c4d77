# --- fails: protection is off
resource "huaweicloud_identity_protection_policy" "main" {
  protection_enabled = false
}

# --- passes: protection is on
resource "huaweicloud_identity_protection_policy" "main" {
  protection_enabled = true
}
