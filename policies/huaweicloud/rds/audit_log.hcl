# --- fails: no audit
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

# --- passes: statements are audited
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

resource "huaweicloud_rds_sql_audit" "orders" {
  instance_id = huaweicloud_rds_instance.orders.id
  keep_days   = 180
}

# --- passes: the audit resource is not for SQL Server
resource "huaweicloud_rds_instance" "orders" {
  name              = "orders"
  vpc_id            = "1a1a1a1a-0000-4000-8000-000000000000"
  subnet_id         = "3c3c3c3c-0000-4000-8000-000000000000"
  security_group_id = "7a7a7a7a-0000-4000-8000-000000000000"
  availability_zone = ["cn-north-4a"]
  flavor            = "rds.mssql.se.s6.large.2"

  volume {
    type = "CLOUDSSD"
    size = 40
  }

  db {
    type    = "SQLServer"
    version = "2022_SE"
  }
}
