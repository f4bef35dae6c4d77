# --- fails: only the last password is refused by default
resource "huaweicloud_identity_password_policy" "main" {}

# --- passes: the last three are refused
resource "huaweicloud_identity_password_policy" "main" {
  number_of_recent_passwords_disallowed = 3
}

# --- fails: the last two are refused
resource "huaweicloud_identityv5_password_policy" "main" {
  password_reuse_prevention = 2
}

# --- passes: the last five are refused
resource "huaweicloud_identityv5_password_policy" "main" {
  password_reuse_prevention = 5
}
