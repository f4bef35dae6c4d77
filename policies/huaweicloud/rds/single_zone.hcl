# --- fails: one zone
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

# --- passes: a standby in a second zone
resource "huaweicloud_rds_instance" "orders" {
  name                = "orders"
  vpc_id              = "1a1a1a1a-0000-4000-8000-000000000000"
  subnet_id           = "3c3c3c3c-0000-4000-8000-000000000000"
  security_group_id   = "7a7a7a7a-0000-4000-8000-000000000000"
  flavor              = "rds.mysql.n1.large.2.ha"
  ha_replication_mode = "async"
  availability_zone   = ["cn-north-4a", "cn-north-4b"]

  db {
    type    = "MySQL"
    version = "8.0"
  }

  volume {
    type = "CLOUDSSD"
    size = 40
  }
}

# --- fails: the standby shares the zone
resource "huaweicloud_rds_instance" "orders" {
  name                = "orders"
  vpc_id              = "1a1a1a1a-0000-4000-8000-000000000000"
  subnet_id           = "3c3c3c3c-0000-4000-8000-000000000000"
  security_group_id   = "7a7a7a7a-0000-4000-8000-000000000000"
  flavor              = "rds.mysql.n1.large.2.ha"
  ha_replication_mode = "async"
  availability_zone   = ["cn-north-4a", "cn-north-4a"]

  db {
    type    = "MySQL"
    version = "8.0"
  }

  volume {
    type = "CLOUDSSD"
    size = 40
  }
}

# --- fails: one zone, whichever it is
data "huaweicloud_availability_zones" "all" {}

resource "huaweicloud_rds_instance" "orders" {
  name              = "orders"
  flavor            = "rds.mysql.n1.large.2"
  vpc_id            = "1a1a1a1a-0000-4000-8000-000000000000"
  subnet_id         = "3c3c3c3c-0000-4000-8000-000000000000"
  security_group_id = "7a7a7a7a-0000-4000-8000-000000000000"
  availability_zone = [data.huaweicloud_availability_zones.all.names[0]]

  db {
    type    = "MySQL"
    version = "8.0"
  }

  volume {
    type = "CLOUDSSD"
    size = 40
  }
}
