# --- fails: backups are kept for no days
variable "password" {}

resource "huaweicloud_taurusdb_instance" "main" {
  name      = "orders"
  flavor    = "gaussdb.mysql.large.x86.4"
  password  = var.password
  vpc_id    = "vpc-id"
  subnet_id = "subnet-id"

  backup_strategy {
    start_time = "02:00-03:00"
    keep_days  = 0
  }
}

# --- passes: backups are kept for two weeks
variable "password" {}

resource "huaweicloud_taurusdb_instance" "main" {
  name      = "orders"
  flavor    = "gaussdb.mysql.large.x86.4"
  password  = var.password
  vpc_id    = "vpc-id"
  subnet_id = "subnet-id"

  backup_strategy {
    start_time = "02:00-03:00"
    keep_days  = 14
  }
}

# --- passes: backups are on unless turned off
variable "password" {}

resource "huaweicloud_taurusdb_instance" "main" {
  name      = "orders"
  flavor    = "gaussdb.mysql.large.x86.4"
  password  = var.password
  vpc_id    = "vpc-id"
  subnet_id = "subnet-id"
}

# --- passes: only the time is chosen
variable "password" {}

resource "huaweicloud_taurusdb_instance" "main" {
  name      = "orders"
  flavor    = "gaussdb.mysql.large.x86.4"
  password  = var.password
  vpc_id    = "vpc-id"
  subnet_id = "subnet-id"

  backup_strategy {
    start_time = "02:00-03:00"
  }
}

# --- unknown: a variable with no value decides
variable "keep_days" {}

variable "password" {}

resource "huaweicloud_taurusdb_instance" "main" {
  name      = "orders"
  flavor    = "gaussdb.mysql.large.x86.4"
  password  = var.password
  vpc_id    = "vpc-id"
  subnet_id = "subnet-id"

  backup_strategy {
    start_time = "02:00-03:00"
    keep_days  = var.keep_days
  }
}
