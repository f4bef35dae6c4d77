# --- fails: backups are kept for no days
resource "huaweicloud_dds_instance" "main" {
  name              = "catalog"
  mode              = "ReplicaSet"
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"
  security_group_id = "group-id"

  datastore {
    type    = "DDS-Community"
    version = "4.4"
  }

  flavor {
    type      = "replica"
    num       = 3
    spec_code = "dds.mongodb.s6.large.2.repset"
  }

  backup_strategy {
    start_time = "02:00-03:00"
    keep_days  = 0
  }
}

# --- passes: backups are kept for two weeks
resource "huaweicloud_dds_instance" "main" {
  name              = "catalog"
  mode              = "ReplicaSet"
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"
  security_group_id = "group-id"

  datastore {
    type    = "DDS-Community"
    version = "4.4"
  }

  flavor {
    type      = "replica"
    num       = 3
    spec_code = "dds.mongodb.s6.large.2.repset"
  }

  backup_strategy {
    start_time = "02:00-03:00"
    keep_days  = 14
  }
}

# --- passes: backups are on unless turned off
resource "huaweicloud_dds_instance" "main" {
  name              = "catalog"
  mode              = "ReplicaSet"
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"
  security_group_id = "group-id"

  datastore {
    type    = "DDS-Community"
    version = "4.4"
  }

  flavor {
    type      = "replica"
    num       = 3
    spec_code = "dds.mongodb.s6.large.2.repset"
  }
}

# --- unknown: a variable with no value decides
variable "keep_days" {}

resource "huaweicloud_dds_instance" "main" {
  name              = "catalog"
  mode              = "ReplicaSet"
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"
  security_group_id = "group-id"

  datastore {
    type    = "DDS-Community"
    version = "4.4"
  }

  flavor {
    type      = "replica"
    num       = 3
    spec_code = "dds.mongodb.s6.large.2.repset"
  }

  backup_strategy {
    start_time = "02:00-03:00"
    keep_days  = var.keep_days
  }
}
