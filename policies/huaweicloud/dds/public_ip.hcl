# --- fails: an EIP is bound to the database
resource "huaweicloud_dds_instance_eip_associate" "main" {
  instance_id = "instance-id"
  node_id     = "node-id"
  public_ip   = "203.0.113.10"
}

# --- passes: the database has private addresses only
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

# --- fails: the address is not known yet
resource "huaweicloud_vpc_eip" "public" {
  publicip {
    type = "5_bgp"
  }

  bandwidth {
    share_type = "WHOLE"
    id         = "bandwidth-id"
  }
}

resource "huaweicloud_dds_instance_eip_associate" "main" {
  instance_id = "instance-id"
  node_id     = "node-id"
  public_ip   = huaweicloud_vpc_eip.public.address
}
