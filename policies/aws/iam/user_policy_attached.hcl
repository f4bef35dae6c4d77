# --- fails: the policy is attached to a user
resource "aws_iam_user_policy_attachment" "dev" {
  user       = "dev"
  policy_arn = "arn:aws:iam::aws:policy/ReadOnlyAccess"
}

# --- passes: the policy is attached to a group
resource "aws_iam_policy_attachment" "read" {
  name       = "read"
  groups     = ["developers"]
  policy_arn = "arn:aws:iam::aws:policy/ReadOnlyAccess"
}

# --- fails: the user has an inline policy
resource "aws_iam_user_policy" "dev" {
  user = "dev"

  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect   = "Allow"
      Action   = "ec2:DescribeInstances"
      Resource = "*"
    }]
  })
}
