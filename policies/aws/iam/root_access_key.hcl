# --- fails: the key is for root
resource "aws_iam_access_key" "admin" {
  user = "root"
}

# --- passes: the key is for an IAM user
resource "aws_iam_user" "ci" {
  name = "ci"
}

resource "aws_iam_access_key" "ci" {
  user = aws_iam_user.ci.name
}

# --- passes: an IAM user whose name is not known
variable "name" {
  type = string
}

resource "aws_iam_user" "ci" {
  name = var.name
}

resource "aws_iam_access_key" "ci" {
  user = aws_iam_user.ci.name
}
