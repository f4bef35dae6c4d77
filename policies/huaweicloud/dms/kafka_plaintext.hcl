# --- fails: SSL is left off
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

# --- passes: only the SASL_SSL port is open
resource "huaweicloud_dms_kafka_instance" "main" {
  name               = "events"
  engine_version     = "2.7"
  flavor_id          = "c6.2u4g.cluster"
  storage_spec_code  = "dms.physical.storage.ultra.v2"
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  network_id         = "subnet-id"
  security_group_id  = "group-id"

  port_protocol {
    private_plain_enable    = false
    private_sasl_ssl_enable = true
  }
}

# --- passes: SSL is on for the whole instance
resource "huaweicloud_dms_kafka_instance" "main" {
  name               = "events"
  engine_version     = "2.7"
  flavor_id          = "c6.2u4g.cluster"
  storage_spec_code  = "dms.physical.storage.ultra.v2"
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  network_id         = "subnet-id"
  security_group_id  = "group-id"
  ssl_enable         = true
}

# --- fails: SASL without TLS
resource "huaweicloud_dms_kafka_instance" "main" {
  name               = "events"
  engine_version     = "2.7"
  flavor_id          = "c6.2u4g.cluster"
  storage_spec_code  = "dms.physical.storage.ultra.v2"
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  network_id         = "subnet-id"
  security_group_id  = "group-id"
  ssl_enable         = true
  security_protocol  = "SASL_PLAINTEXT"
}

# --- fails: plain access from the VPC
resource "huaweicloud_dms_kafka_instance" "main" {
  name               = "events"
  engine_version     = "2.7"
  flavor_id          = "c6.2u4g.cluster"
  storage_spec_code  = "dms.physical.storage.ultra.v2"
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  network_id         = "subnet-id"
  security_group_id  = "group-id"
  ssl_enable         = true
  vpc_client_plain   = true
}

# --- fails: the ports override ssl_enable
resource "huaweicloud_dms_kafka_instance" "main" {
  name               = "events"
  engine_version     = "2.7"
  flavor_id          = "c6.2u4g.cluster"
  storage_spec_code  = "dms.physical.storage.ultra.v2"
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  network_id         = "subnet-id"
  security_group_id  = "group-id"
  ssl_enable         = true

  port_protocol {
    private_sasl_plaintext_enable = true
  }
}

# --- unknown: a variable with no value opens a port
variable "sasl" {}

resource "huaweicloud_dms_kafka_instance" "main" {
  name               = "events"
  engine_version     = "2.7"
  flavor_id          = "c6.2u4g.cluster"
  storage_spec_code  = "dms.physical.storage.ultra.v2"
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  network_id         = "subnet-id"
  security_group_id  = "group-id"

  port_protocol {
    private_sasl_ssl_enable = var.sasl
  }
}
