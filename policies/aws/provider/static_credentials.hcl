# --- fails: the keys are written in place
provider "aws" {
  region     = "eu-west-1"
  access_key = "FAKE-ACCESS-KEY-ID00"
  secret_key = "FAKE-0123456789-0123456789-0123456789-01"
}

# --- passes: a profile supplies them
provider "aws" {
  region  = "eu-west-1"
  profile = "deploy"
}

# --- fails: a default of a variable is written down too
variable "secret_key" {
  default = "FAKE-0123456789-0123456789-0123456789-01"
}

provider "aws" {
  region     = "eu-west-1"
  access_key = "FAKE-ACCESS-KEY-ID00"
  secret_key = var.secret_key
}

# --- passes: they are given at run time
variable "access_key" {
  type = string
}

variable "secret_key" {
  type = string
}

provider "aws" {
  region     = "eu-west-1"
  access_key = var.access_key
  secret_key = var.secret_key
}

# --- passes: they are stand-ins for an emulator
provider "aws" {
  region     = "eu-west-1"
  access_key = "mock_access_key"
  secret_key = "mock_secret_key"
}

# --- fails: a key may start with a slash, and need not be long
provider "aws" {
  region     = "eu-west-1"
  access_key = "FAKE-ID"
  secret_key = "/FAKE-KEY"
}
