# --- fails: the secret key is written out
provider "huaweicloud" {
  region     = "cn-north-4"
  access_key = "FAKE-ACCESS-KEY"
  secret_key = "FAKE-SECRET-KEY"
}

# --- passes: credentials come from the environment
provider "huaweicloud" {
  region = "cn-north-4"
}

# --- passes: an access key only identifies
variable "secret_key" {}

provider "huaweicloud" {
  region     = "cn-north-4"
  access_key = "FAKE-ACCESS-KEY"
  secret_key = var.secret_key
}

# --- fails: the password is a variable's default
variable "password" {
  default = "FAKE-password-1"
}

provider "huaweicloud" {
  region    = "cn-north-4"
  user_name = "deploy"
  password  = var.password
}

# --- passes: the default is empty
variable "secret_key" {
  default = ""
}

provider "huaweicloud" {
  region     = "cn-north-4"
  secret_key = var.secret_key
}
