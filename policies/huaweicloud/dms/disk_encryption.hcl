# --- fails: encryption is left off
resource "huaweicloud_dms_kafka_instance" "main" {
  name               = "events"
  engine_version     = "2.7"
  flavor_id          = "c6.2u4g.cluster"
  storage_spec_code  = "dms.physical.storage.ultra.v2"
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  network_id         = "subnet-id"
  security_group_id  = "group-id"
}

# --- passes: encryption is on
resource "huaweicloud_kms_key" "data" {
  key_alias        = "data"
  rotation_enabled = true
}

resource "huaweicloud_dms_kafka_instance" "main" {
  name                  = "events"
  engine_version        = "2.7"
  flavor_id             = "c6.2u4g.cluster"
  storage_spec_code     = "dms.physical.storage.ultra.v2"
  availability_zones    = ["cn-north-4a"]
  vpc_id                = "vpc-id"
  network_id            = "subnet-id"
  security_group_id     = "group-id"
  disk_encrypted_enable = true
  disk_encrypted_key    = huaweicloud_kms_key.data.id
}

# --- fails: the argument is false
resource "huaweicloud_dms_rabbitmq_instance" "main" {
  name                  = "jobs"
  flavor_id             = "c6.2u4g.single"
  storage_spec_code     = "dms.physical.storage.ultra.v2"
  availability_zones    = ["cn-north-4a"]
  vpc_id                = "vpc-id"
  network_id            = "subnet-id"
  security_group_id     = "group-id"
  disk_encrypted_enable = false
}

# --- unknown: a variable with no value decides
variable "enabled" {}

resource "huaweicloud_kms_key" "data" {
  key_alias        = "data"
  rotation_enabled = true
}

resource "huaweicloud_dms_kafka_instance" "main" {
  name                  = "events"
  engine_version        = "2.7"
  flavor_id             = "c6.2u4g.cluster"
  storage_spec_code     = "dms.physical.storage.ultra.v2"
  availability_zones    = ["cn-north-4a"]
  vpc_id                = "vpc-id"
  network_id            = "subnet-id"
  security_group_id     = "group-id"
  disk_encrypted_enable = var.enabled
  disk_encrypted_key    = huaweicloud_kms_key.data.id
}
