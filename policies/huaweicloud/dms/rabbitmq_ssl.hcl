# --- fails: SSL is left off
resource "huaweicloud_dms_rabbitmq_instance" "main" {
  name               = "jobs"
  flavor_id          = "c6.2u4g.single"
  storage_spec_code  = "dms.physical.storage.ultra.v2"
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  network_id         = "subnet-id"
  security_group_id  = "group-id"
}

# --- passes: SSL is on
resource "huaweicloud_dms_rabbitmq_instance" "main" {
  name               = "jobs"
  flavor_id          = "c6.2u4g.single"
  storage_spec_code  = "dms.physical.storage.ultra.v2"
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  network_id         = "subnet-id"
  security_group_id  = "group-id"
  ssl_enable         = true
}

# --- fails: the argument is false
resource "huaweicloud_dms_rabbitmq_instance" "main" {
  name               = "jobs"
  flavor_id          = "c6.2u4g.single"
  storage_spec_code  = "dms.physical.storage.ultra.v2"
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  network_id         = "subnet-id"
  security_group_id  = "group-id"
  ssl_enable         = false
}

# --- unknown: a variable with no value decides
variable "enabled" {}

resource "huaweicloud_dms_rabbitmq_instance" "main" {
  name               = "jobs"
  flavor_id          = "c6.2u4g.single"
  storage_spec_code  = "dms.physical.storage.ultra.v2"
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  network_id         = "subnet-id"
  security_group_id  = "group-id"
  ssl_enable         = var.enabled
}
