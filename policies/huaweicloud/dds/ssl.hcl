# --- fails: SSL is turned off
resource "huaweicloud_dds_instance" "main" {
  name              = "catalog"
  mode              = "ReplicaSet"
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"
  security_group_id = "group-id"
  ssl               = false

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

# --- passes: SSL is on by default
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
