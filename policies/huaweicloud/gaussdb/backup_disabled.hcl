# --- fails: backups are kept for no days
variable "password" {}

resource "huaweicloud_gaussdb_instance" "main" {
  name              = "orders"
  flavor            = "gaussdb.opengauss.ee.m6.2xlarge.x868.ha"
  password          = var.password
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"

  ha {
    mode             = "centralization_standard"
    replication_mode = "sync"
  }

  volume {
    type = "ULTRAHIGH"
    size = 40
  }

  backup_strategy {
    start_time = "02:00-03:00"
    keep_days  = 0
  }
}

# --- passes: backups are kept for two weeks
variable "password" {}

resource "huaweicloud_gaussdb_instance" "main" {
  name              = "orders"
  flavor            = "gaussdb.opengauss.ee.m6.2xlarge.x868.ha"
  password          = var.password
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"

  ha {
    mode             = "centralization_standard"
    replication_mode = "sync"
  }

  volume {
    type = "ULTRAHIGH"
    size = 40
  }

  backup_strategy {
    start_time = "02:00-03:00"
    keep_days  = 14
  }
}

# --- passes: backups are on unless turned off
variable "password" {}

resource "huaweicloud_gaussdb_instance" "main" {
  name              = "orders"
  flavor            = "gaussdb.opengauss.ee.m6.2xlarge.x868.ha"
  password          = var.password
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"

  ha {
    mode             = "centralization_standard"
    replication_mode = "sync"
  }

  volume {
    type = "ULTRAHIGH"
    size = 40
  }
}

# --- passes: only the time is chosen
variable "password" {}

resource "huaweicloud_gaussdb_instance" "main" {
  name              = "orders"
  flavor            = "gaussdb.opengauss.ee.m6.2xlarge.x868.ha"
  password          = var.password
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"

  ha {
    mode             = "centralization_standard"
    replication_mode = "sync"
  }

  volume {
    type = "ULTRAHIGH"
    size = 40
  }

  backup_strategy {
    start_time = "02:00-03:00"
  }
}

# --- unknown: a variable with no value decides
variable "keep_days" {}

variable "password" {}

resource "huaweicloud_gaussdb_instance" "main" {
  name              = "orders"
  flavor            = "gaussdb.opengauss.ee.m6.2xlarge.x868.ha"
  password          = var.password
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"

  ha {
    mode             = "centralization_standard"
    replication_mode = "sync"
  }

  volume {
    type = "ULTRAHIGH"
    size = 40
  }

  backup_strategy {
    start_time = "02:00-03:00"
    keep_days  = var.keep_days
  }
}
