# --- fails: backups are kept for no days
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

  backup_strategy {
    start_time = "02:00-03:00"
    keep_days  = 0
  }
}

# --- passes: backups are kept for two weeks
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

  backup_strategy {
    start_time = "02:00-03:00"
    keep_days  = 14
  }
}

# --- passes: backups are on unless turned off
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

# --- passes: only the time is chosen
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

  backup_strategy {
    start_time = "02:00-03:00"
  }
}

# --- fails: a type for one engine
variable "password" {}

resource "huaweicloud_gaussdb_cassandra_instance" "main" {
  name              = "sessions"
  flavor            = "geminidb.cassandra.large.4"
  password          = var.password
  volume_size       = 100
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"

  backup_strategy {
    start_time = "02:00-03:00"
    keep_days  = 0
  }
}

# --- unknown: a variable with no value decides
variable "keep_days" {}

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

  backup_strategy {
    start_time = "02:00-03:00"
    keep_days  = var.keep_days
  }
}
