# --- fails: everyone may launch it
resource "aws_ami_launch_permission" "app" {
  image_id = "ami-0123456789abcdef0"
  group    = "all"
}

# --- passes: one account may launch it
resource "aws_ami_launch_permission" "app" {
  image_id   = "ami-0123456789abcdef0"
  account_id = "111122223333"
}
