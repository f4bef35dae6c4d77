# --- fails: an EIP is bound to the database
resource "huaweicloud_geminidb_eip_bind" "main" {
  instance_id  = "instance-id"
  node_id      = "node-id"
  public_ip    = "203.0.113.10"
  public_ip_id = "eip-id"
}

# --- passes: the database has private addresses only
variable "password" {}

resource "huaweicloud_geminidb_instance" "main" {
  name              = "sessions"
  mode              = "Cluster"
  password          = var.password
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"
  security_group_id = "group-id"

  datastore {
    type           = "redis"
    version        = "5.0"
    storage_engine = "rocksDB"
  }

  flavor {
    num       = 3
    size      = 16
    storage   = "ULTRAHIGH"
    spec_code = "geminidb.redis.large.4"
  }
}

# --- fails: an EIP is bound to a Redis node
resource "huaweicloud_gaussdb_redis_eip_associate" "main" {
  instance_id = "instance-id"
  node_id     = "node-id"
  public_ip   = "203.0.113.10"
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

resource "huaweicloud_geminidb_eip_bind" "main" {
  instance_id  = "instance-id"
  node_id      = "node-id"
  public_ip_id = "eip-id"
  public_ip    = huaweicloud_vpc_eip.public.address
}
