# --- fails: an account may create grants
resource "huaweicloud_kms_grant" "main" {
  key_id            = "key-id"
  grantee_principal = "grantee-id"
  type              = "domain"
  operations        = ["decrypt-data", "create-grant"]
}

# --- passes: an account may only decrypt
resource "huaweicloud_kms_grant" "main" {
  key_id            = "key-id"
  grantee_principal = "grantee-id"
  type              = "domain"
  operations        = ["decrypt-data"]
}

# --- passes: the grantee is a user by default
resource "huaweicloud_kms_grant" "main" {
  key_id            = "key-id"
  grantee_principal = "grantee-id"
  operations        = ["decrypt-data", "create-grant"]
}
