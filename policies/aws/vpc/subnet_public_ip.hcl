# --- fails: public addresses are handed out
resource "aws_subnet" "app" {
  vpc_id                  = "vpc-0123456789abcdef0"
  cidr_block              = "10.0.1.0/24"
  map_public_ip_on_launch = true
}

# --- passes: they are not by default
resource "aws_subnet" "app" {
  vpc_id     = "vpc-0123456789abcdef0"
  cidr_block = "10.0.1.0/24"
}

# --- fails: a default subnet hands them out by default
resource "aws_default_subnet" "a" {
  availability_zone = "eu-west-1a"
}
