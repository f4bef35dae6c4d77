# --- fails: a password is in the environment
resource "aws_lambda_function" "app" {
  function_name = "app"
  role          = "arn:aws:iam::111122223333:role/app"
  package_type  = "Image"
  image_uri     = "111122223333.dkr.ecr.eu-west-1.amazonaws.com/app:1.0"

  environment {
    variables = { DB_PASSWORD = "FAKE-hunter2-hunter2" }
  }
}

# --- passes: the variable holds the address of a secret
resource "aws_secretsmanager_secret" "db" {
  name = "db"
}

resource "aws_lambda_function" "app" {
  function_name = "app"
  role          = "arn:aws:iam::111122223333:role/app"
  package_type  = "Image"
  image_uri     = "111122223333.dkr.ecr.eu-west-1.amazonaws.com/app:1.0"

  environment {
    variables = { DB_SECRET = aws_secretsmanager_secret.db.arn }
  }
}

# --- passes: the variable holds the path of a parameter
resource "aws_lambda_function" "app" {
  function_name = "app"
  role          = "arn:aws:iam::111122223333:role/app"
  package_type  = "Image"
  image_uri     = "111122223333.dkr.ecr.eu-west-1.amazonaws.com/app:1.0"

  environment {
    variables = { DB_PASSWORD = "/app/db/password" }
  }
}

# --- passes: the password is given at run time
variable "password" {
  type = string
}

resource "aws_lambda_function" "app" {
  function_name = "app"
  role          = "arn:aws:iam::111122223333:role/app"
  package_type  = "Image"
  image_uri     = "111122223333.dkr.ecr.eu-west-1.amazonaws.com/app:1.0"

  environment {
    variables = { DB_PASSWORD = var.password }
  }
}

# --- fails: the password is short
resource "aws_lambda_function" "app" {
  function_name = "app"
  role          = "arn:aws:iam::111122223333:role/app"
  package_type  = "Image"
  image_uri     = "111122223333.dkr.ecr.eu-west-1.amazonaws.com/app:1.0"

  environment {
    variables = { DB_PASSWORD = "FAKE-1" }
  }
}

# --- passes: the variable is a switch
resource "aws_lambda_function" "app" {
  function_name = "app"
  role          = "arn:aws:iam::111122223333:role/app"
  package_type  = "Image"
  image_uri     = "111122223333.dkr.ecr.eu-west-1.amazonaws.com/app:1.0"

  environment {
    variables = { ALLOW_EMPTY_PASSWORD = "yes" }
  }
}
