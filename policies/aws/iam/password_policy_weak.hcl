# --- fails: eight characters are enough
resource "aws_iam_account_password_policy" "this" {
  minimum_password_length   = 8
  password_reuse_prevention = 24
}

# --- passes: passwords are long and never reused
resource "aws_iam_account_password_policy" "this" {
  minimum_password_length   = 14
  password_reuse_prevention = 24
}

# --- fails: reuse is left allowed
resource "aws_iam_account_password_policy" "this" {
  minimum_password_length = 14
}
