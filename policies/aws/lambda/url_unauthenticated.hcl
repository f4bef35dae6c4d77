# --- fails: there is no authentication
resource "aws_lambda_function_url" "app" {
  function_name      = "app"
  authorization_type = "NONE"
}

# --- passes: requests must be signed
resource "aws_lambda_function_url" "app" {
  function_name      = "app"
  authorization_type = "AWS_IAM"
}
