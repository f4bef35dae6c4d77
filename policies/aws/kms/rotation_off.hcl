# --- fails: rotation is left off
resource "aws_kms_key" "main" {}

# --- passes: rotation is on
resource "aws_kms_key" "main" {
  enable_key_rotation = true
}

# --- passes: a signing key cannot be rotated
resource "aws_kms_key" "main" {
  key_usage                = "SIGN_VERIFY"
  customer_master_key_spec = "ECC_NIST_P256"
}
