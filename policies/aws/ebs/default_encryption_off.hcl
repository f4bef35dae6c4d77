# --- fails: the default is switched off
resource "aws_ebs_encryption_by_default" "this" {
  enabled = false
}

# --- passes: the default is switched on
resource "aws_ebs_encryption_by_default" "this" {
  enabled = true
}

# --- passes: it is on by default
resource "aws_ebs_encryption_by_default" "this" {}
