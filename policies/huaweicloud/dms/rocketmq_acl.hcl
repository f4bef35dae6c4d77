# --- fails: access control is left off
resource "huaweicloud_dms_rocketmq_instance" "main" {
  name               = "orders"
  engine_version     = "4.8.0"
  flavor_id          = "c6.4u8g.cluster"
  storage_space      = 300
  storage_spec_code  = "dms.physical.storage.ultra.v2"
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  subnet_id          = "subnet-id"
  security_group_id  = "group-id"
}

# --- passes: access control is on
resource "huaweicloud_dms_rocketmq_instance" "main" {
  name               = "orders"
  engine_version     = "4.8.0"
  flavor_id          = "c6.4u8g.cluster"
  storage_space      = 300
  storage_spec_code  = "dms.physical.storage.ultra.v2"
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  subnet_id          = "subnet-id"
  security_group_id  = "group-id"
  enable_acl         = true
}

# --- fails: the argument is false
resource "huaweicloud_dms_rocketmq_instance" "main" {
  name               = "orders"
  engine_version     = "4.8.0"
  flavor_id          = "c6.4u8g.cluster"
  storage_space      = 300
  storage_spec_code  = "dms.physical.storage.ultra.v2"
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  subnet_id          = "subnet-id"
  security_group_id  = "group-id"
  enable_acl         = false
}

# --- unknown: a variable with no value decides
variable "enabled" {}

resource "huaweicloud_dms_rocketmq_instance" "main" {
  name               = "orders"
  engine_version     = "4.8.0"
  flavor_id          = "c6.4u8g.cluster"
  storage_space      = 300
  storage_spec_code  = "dms.physical.storage.ultra.v2"
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  subnet_id          = "subnet-id"
  security_group_id  = "group-id"
  enable_acl         = var.enabled
}
