# --- fails: no days are kept
resource "huaweicloud_rds_instance" "orders" {
  name              = "orders"
  flavor            = "rds.mysql.n1.large.2"
  vpc_id            = "1a1a1a1a-0000-4000-8000-000000000000"
  subnet_id         = "3c3c3c3c-0000-4000-8000-000000000000"
  security_group_id = "7a7a7a7a-0000-4000-8000-000000000000"
  availability_zone = ["cn-north-4a"]

  db {
    type    = "MySQL"
    version = "8.0"
  }

  volume {
    type = "CLOUDSSD"
    size = 40
  }

  backup_strategy {
    start_time = "02:00-03:00"
    keep_days  = 0
  }
}

# --- passes: a week is kept
resource "huaweicloud_rds_instance" "orders" {
  name              = "orders"
  flavor            = "rds.mysql.n1.large.2"
  vpc_id            = "1a1a1a1a-0000-4000-8000-000000000000"
  subnet_id         = "3c3c3c3c-0000-4000-8000-000000000000"
  security_group_id = "7a7a7a7a-0000-4000-8000-000000000000"
  availability_zone = ["cn-north-4a"]

  db {
    type    = "MySQL"
    version = "8.0"
  }

  volume {
    type = "CLOUDSSD"
    size = 40
  }

  backup_strategy {
    start_time = "02:00-03:00"
    keep_days  = 7
  }
}

# --- passes: the service backs up by default
resource "huaweicloud_rds_instance" "orders" {
  name              = "orders"
  flavor            = "rds.mysql.n1.large.2"
  vpc_id            = "1a1a1a1a-0000-4000-8000-000000000000"
  subnet_id         = "3c3c3c3c-0000-4000-8000-000000000000"
  security_group_id = "7a7a7a7a-0000-4000-8000-000000000000"
  availability_zone = ["cn-north-4a"]

  db {
    type    = "MySQL"
    version = "8.0"
  }

  volume {
    type = "CLOUDSSD"
    size = 40
  }
}

# --- unknown: a variable with no value decides
variable "keep_days" {}

resource "huaweicloud_rds_instance" "orders" {
  name              = "orders"
  flavor            = "rds.mysql.n1.large.2"
  vpc_id            = "1a1a1a1a-0000-4000-8000-000000000000"
  subnet_id         = "3c3c3c3c-0000-4000-8000-000000000000"
  security_group_id = "7a7a7a7a-0000-4000-8000-000000000000"
  availability_zone = ["cn-north-4a"]

  db {
    type    = "MySQL"
    version = "8.0"
  }

  volume {
    type = "CLOUDSSD"
    size = 40
  }

  backup_strategy {
    start_time = "02:00-03:00"
    keep_days  = var.keep_days
  }
}
