# --- fails: encryption is left off
resource "aws_efs_file_system" "shared" {}

# --- passes: encryption is on
resource "aws_efs_file_system" "shared" {
  encrypted = true
}

# --- fails: it is switched off
resource "aws_efs_file_system" "shared" {
  encrypted = false
}
