# --- fails: the default is 8 characters
resource "huaweicloud_identity_password_policy" "main" {}

# --- passes: 12 characters
resource "huaweicloud_identity_password_policy" "main" {
  minimum_password_length = 12
}

# --- fails: 11 characters
resource "huaweicloud_identityv5_password_policy" "main" {
  minimum_password_length = 11
}

# --- fails: Identity Center with no minimum
resource "huaweicloud_identitycenter_password_policy" "main" {
  identity_store_id = "store-id"
}
