# --- fails: login protection is left off
resource "huaweicloud_identity_user" "main" {
  name = "operator"
}

# --- passes: a virtual MFA device is required
resource "huaweicloud_identity_user" "main" {
  name                              = "operator"
  login_protect_verification_method = "vmfa"
}

# --- passes: the user cannot use the console
resource "huaweicloud_identity_user" "main" {
  name        = "operator"
  access_type = "programmatic"
}

# --- passes: the user is disabled
resource "huaweicloud_identity_user" "main" {
  name    = "operator"
  enabled = false
}

# --- unknown: the kind of access has no value
variable "access_type" {}

resource "huaweicloud_identity_user" "main" {
  name        = "operator"
  access_type = var.access_type
}
