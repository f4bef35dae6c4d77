# --- fails: SSL is left off
variable "password" {}

resource "huaweicloud_geminidb_instance" "main" {
  name              = "sessions"
  mode              = "Cluster"
  password          = var.password
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"
  security_group_id = "group-id"

  datastore {
    type           = "redis"
    version        = "5.0"
    storage_engine = "rocksDB"
  }

  flavor {
    num       = 3
    size      = 16
    storage   = "ULTRAHIGH"
    spec_code = "geminidb.redis.large.4"
  }
}

# --- passes: SSL is on
variable "password" {}

resource "huaweicloud_geminidb_instance" "main" {
  name              = "sessions"
  mode              = "Cluster"
  password          = var.password
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"
  security_group_id = "group-id"
  ssl_option        = "on"

  datastore {
    type           = "redis"
    version        = "5.0"
    storage_engine = "rocksDB"
  }

  flavor {
    num       = 3
    size      = 16
    storage   = "ULTRAHIGH"
    spec_code = "geminidb.redis.large.4"
  }
}

# --- fails: SSL is left off on a type for one engine
variable "password" {}

resource "huaweicloud_gaussdb_influx_instance" "main" {
  name              = "sessions"
  flavor            = "geminidb.influxdb.large.4"
  password          = var.password
  volume_size       = 100
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"
}

# --- passes: SSL is on for a type for one engine
variable "password" {}

resource "huaweicloud_gaussdb_redis_instance" "main" {
  name              = "sessions"
  flavor            = "geminidb.redis.large.4"
  password          = var.password
  volume_size       = 100
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"
  ssl               = true
}
