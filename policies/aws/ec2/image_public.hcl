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

# --- fails: the image is in the stack too
resource "aws_ami_copy" "app" {
  name              = "app"
  source_ami_id     = "ami-0123456789abcdef0"
  source_ami_region = "eu-west-1"
}

resource "aws_ami_launch_permission" "app" {
  image_id = aws_ami_copy.app.id
  group    = "all"
}

# --- passes: the image is in the stack, and one account may launch it
resource "aws_ami_copy" "app" {
  name              = "app"
  source_ami_id     = "ami-0123456789abcdef0"
  source_ami_region = "eu-west-1"
}

resource "aws_ami_launch_permission" "app" {
  image_id   = aws_ami_copy.app.id
  account_id = "111122223333"
}
