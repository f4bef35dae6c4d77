# --- fails: RabbitMQ has an EIP
resource "huaweicloud_vpc_eip" "public" {
  publicip {
    type = "5_bgp"
  }

  bandwidth {
    share_type = "WHOLE"
    id         = "bandwidth-id"
  }
}

resource "huaweicloud_dms_rabbitmq_instance" "main" {
  name               = "jobs"
  flavor_id          = "c6.2u4g.single"
  storage_spec_code  = "dms.physical.storage.ultra.v2"
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  network_id         = "subnet-id"
  security_group_id  = "group-id"
  public_ip_id       = huaweicloud_vpc_eip.public.id
}

# --- passes: the broker is private
resource "huaweicloud_dms_rabbitmq_instance" "main" {
  name               = "jobs"
  flavor_id          = "c6.2u4g.single"
  storage_spec_code  = "dms.physical.storage.ultra.v2"
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  network_id         = "subnet-id"
  security_group_id  = "group-id"
}

# --- fails: Kafka has EIPs
resource "huaweicloud_vpc_eip" "public" {
  publicip {
    type = "5_bgp"
  }

  bandwidth {
    share_type = "WHOLE"
    id         = "bandwidth-id"
  }
}

resource "huaweicloud_dms_kafka_instance" "main" {
  name               = "events"
  engine_version     = "2.7"
  flavor_id          = "c6.2u4g.cluster"
  storage_spec_code  = "dms.physical.storage.ultra.v2"
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  network_id         = "subnet-id"
  security_group_id  = "group-id"
  public_ip_ids      = [huaweicloud_vpc_eip.public.id]
}

# --- fails: RocketMQ has public access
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
  enable_publicip    = true
  publicip_id        = "eip-id"
}

# --- passes: the list of EIPs is empty
resource "huaweicloud_dms_kafka_instance" "main" {
  name               = "events"
  engine_version     = "2.7"
  flavor_id          = "c6.2u4g.cluster"
  storage_spec_code  = "dms.physical.storage.ultra.v2"
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  network_id         = "subnet-id"
  security_group_id  = "group-id"
  public_ip_ids      = []
}
