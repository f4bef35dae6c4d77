# --- fails: SSL is turned off
variable "password" {}

resource "huaweicloud_taurusdb_instance" "main" {
  name       = "orders"
  flavor     = "gaussdb.mysql.large.x86.4"
  password   = var.password
  vpc_id     = "vpc-id"
  subnet_id  = "subnet-id"
  ssl_option = "false"
}

# --- passes: SSL is on by default
variable "password" {}

resource "huaweicloud_taurusdb_instance" "main" {
  name      = "orders"
  flavor    = "gaussdb.mysql.large.x86.4"
  password  = var.password
  vpc_id    = "vpc-id"
  subnet_id = "subnet-id"
}

# --- fails: a bare boolean means the same
variable "password" {}

resource "huaweicloud_taurusdb_instance" "main" {
  name       = "orders"
  flavor     = "gaussdb.mysql.large.x86.4"
  password   = var.password
  vpc_id     = "vpc-id"
  subnet_id  = "subnet-id"
  ssl_option = false
}
