# --- fails: public addresses and no SASL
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

# --- passes: the public port needs SASL over SSL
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

  port_protocol {
    private_sasl_ssl_enable = true
    public_sasl_ssl_enable  = true
  }
}

# --- passes: SASL is on for the whole instance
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
  ssl_enable         = true
}

# --- fails: the ports override ssl_enable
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
  ssl_enable         = true

  port_protocol {
    private_sasl_ssl_enable = true
    public_plain_enable     = true
  }
}

# --- passes: a private instance, whatever its SASL setting
variable "ssl" {}

resource "huaweicloud_dms_kafka_instance" "main" {
  name               = "events"
  engine_version     = "2.7"
  flavor_id          = "c6.2u4g.cluster"
  storage_spec_code  = "dms.physical.storage.ultra.v2"
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  network_id         = "subnet-id"
  security_group_id  = "group-id"
  ssl_enable         = var.ssl
}

# --- unknown: the addresses come from a variable with no value
variable "eip_ids" {}

resource "huaweicloud_dms_kafka_instance" "main" {
  name               = "events"
  engine_version     = "2.7"
  flavor_id          = "c6.2u4g.cluster"
  storage_spec_code  = "dms.physical.storage.ultra.v2"
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  network_id         = "subnet-id"
  security_group_id  = "group-id"
  public_ip_ids      = var.eip_ids
}
