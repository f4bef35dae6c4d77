# --- fails: SSL is left off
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

# --- passes: TLS is required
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
  tls_mode           = "SSL"
}

# --- passes: ssl_enable means the same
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
  ssl_enable         = true
}

# --- fails: TLS is optional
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
  tls_mode           = "PERMISSIVE"
}

# --- unknown: a variable with no value decides
variable "tls_mode" {}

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
  tls_mode           = var.tls_mode
}
