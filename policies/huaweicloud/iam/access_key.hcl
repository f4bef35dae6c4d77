# --- fails: a key is active by default
resource "huaweicloud_identity_access_key" "main" {
  user_id = "user-id"
}

# --- passes: the key is inactive
resource "huaweicloud_identity_access_key" "main" {
  user_id = "user-id"
  status  = "inactive"
}

# --- fails: a key of the newer type
resource "huaweicloud_identityv5_access_key" "main" {
  user_id = "user-id"
  status  = "active"
}
