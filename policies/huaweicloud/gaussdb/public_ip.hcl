# --- fails: an EIP is bound to the database
resource "huaweicloud_gaussdb_eip_associate" "main" {
  instance_id  = "instance-id"
  node_id      = "node-id"
  public_ip    = "203.0.113.10"
  public_ip_id = "eip-id"
}

# --- passes: the database has private addresses only
variable "password" {}

resource "huaweicloud_gaussdb_instance" "main" {
  name              = "orders"
  flavor            = "gaussdb.opengauss.ee.m6.2xlarge.x868.ha"
  password          = var.password
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"

  ha {
    mode             = "centralization_standard"
    replication_mode = "sync"
  }

  volume {
    type = "ULTRAHIGH"
    size = 40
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

resource "huaweicloud_gaussdb_eip_associate" "main" {
  instance_id  = "instance-id"
  node_id      = "node-id"
  public_ip_id = "eip-id"
  public_ip    = huaweicloud_vpc_eip.public.address
}
