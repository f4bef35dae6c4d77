# --- fails: auditing is left off
variable "password" {}

resource "huaweicloud_taurusdb_instance" "main" {
  name      = "orders"
  flavor    = "gaussdb.mysql.large.x86.4"
  password  = var.password
  vpc_id    = "vpc-id"
  subnet_id = "subnet-id"
}

# --- passes: auditing is on
variable "password" {}

resource "huaweicloud_taurusdb_instance" "main" {
  name              = "orders"
  flavor            = "gaussdb.mysql.large.x86.4"
  password          = var.password
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"
  audit_log_enabled = true
}

# --- passes: a retention turns auditing on
variable "password" {}

resource "huaweicloud_taurusdb_instance" "main" {
  name                = "orders"
  flavor              = "gaussdb.mysql.large.x86.4"
  password            = var.password
  vpc_id              = "vpc-id"
  subnet_id           = "subnet-id"
  audit_log_keep_days = 180
}

# --- unknown: the retention comes from a variable with no value
variable "days" {}

variable "password" {}

resource "huaweicloud_taurusdb_instance" "main" {
  name                = "orders"
  flavor              = "gaussdb.mysql.large.x86.4"
  password            = var.password
  vpc_id              = "vpc-id"
  subnet_id           = "subnet-id"
  audit_log_keep_days = var.days
}
