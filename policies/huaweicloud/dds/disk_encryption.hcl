# --- fails: no key is named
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

# --- passes: a key of the stack is named
resource "huaweicloud_kms_key" "data" {
  key_alias        = "data"
  rotation_enabled = true
}

resource "huaweicloud_dds_instance" "main" {
  name               = "catalog"
  mode               = "ReplicaSet"
  availability_zone  = "cn-north-4a"
  vpc_id             = "vpc-id"
  subnet_id          = "subnet-id"
  security_group_id  = "group-id"
  disk_encryption_id = huaweicloud_kms_key.data.id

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

# --- fails: the key id is empty
resource "huaweicloud_dds_instance" "main" {
  name               = "catalog"
  mode               = "ReplicaSet"
  availability_zone  = "cn-north-4a"
  vpc_id             = "vpc-id"
  subnet_id          = "subnet-id"
  security_group_id  = "group-id"
  disk_encryption_id = ""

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

# --- unknown: the key comes from a variable with no value
variable "key_id" {}

resource "huaweicloud_dds_instance" "main" {
  name               = "catalog"
  mode               = "ReplicaSet"
  availability_zone  = "cn-north-4a"
  vpc_id             = "vpc-id"
  subnet_id          = "subnet-id"
  security_group_id  = "group-id"
  disk_encryption_id = var.key_id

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
