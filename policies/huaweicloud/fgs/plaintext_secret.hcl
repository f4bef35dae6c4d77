# --- fails: a password is a plain variable
resource "huaweicloud_fgs_function" "main" {
  name        = "resize"
  app         = "default"
  runtime     = "Python3.10"
  handler     = "index.handler"
  memory_size = 128
  timeout     = 30
  code_type   = "obs"
  code_url    = "https://code.obs.example.com/resize.zip"

  user_data = jsonencode({
    DB_PASSWORD = "FAKE-password"
  })
}

# --- passes: the password is encrypted
variable "password" {}

resource "huaweicloud_fgs_function" "main" {
  name        = "resize"
  app         = "default"
  runtime     = "Python3.10"
  handler     = "index.handler"
  memory_size = 128
  timeout     = 30
  code_type   = "obs"
  code_url    = "https://code.obs.example.com/resize.zip"

  user_data = jsonencode({
    DB_HOST = "db.internal"
  })

  encrypted_user_data = jsonencode({
    DB_PASSWORD = var.password
  })
}

# --- fails: a generated password is just as visible
resource "random_password" "main" {
  length = 24
}

resource "huaweicloud_fgs_function" "main" {
  name        = "resize"
  app         = "default"
  runtime     = "Python3.10"
  handler     = "index.handler"
  memory_size = 128
  timeout     = 30
  code_type   = "obs"
  code_url    = "https://code.obs.example.com/resize.zip"

  user_data = jsonencode({
    DB_PASSWORD = random_password.main.result
  })
}

# --- passes: variables that only point to a secret
variable "token_url" {}

resource "huaweicloud_csms_secret" "database" {
  name = "database"
}

resource "huaweicloud_fgs_function" "main" {
  name        = "resize"
  app         = "default"
  runtime     = "Python3.10"
  handler     = "index.handler"
  memory_size = 128
  timeout     = 30
  code_type   = "obs"
  code_url    = "https://code.obs.example.com/resize.zip"

  user_data = jsonencode({
    SECRET_ID = huaweicloud_csms_secret.database.secret_id
    TOKEN_URL = var.token_url
    USE_TOKEN = "true"
    API_KEY   = ""
  })
}

# --- fails: a sure secret beside an unknown one
variable "token" {}

resource "huaweicloud_fgs_function" "main" {
  name        = "resize"
  app         = "default"
  runtime     = "Python3.10"
  handler     = "index.handler"
  memory_size = 128
  timeout     = 30
  code_type   = "obs"
  code_url    = "https://code.obs.example.com/resize.zip"

  user_data = jsonencode({
    API_TOKEN   = var.token
    DB_PASSWORD = "FAKE-password"
  })
}

# --- unknown: the variables have no value
variable "environment" {}

resource "huaweicloud_fgs_function" "main" {
  name        = "resize"
  app         = "default"
  runtime     = "Python3.10"
  handler     = "index.handler"
  memory_size = 128
  timeout     = 30
  code_type   = "obs"
  code_url    = "https://code.obs.example.com/resize.zip"
  user_data   = var.environment
}
