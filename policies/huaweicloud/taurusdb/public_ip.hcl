# --- fails: an EIP is bound to the database
resource "huaweicloud_taurusdb_eip_associate" "main" {
  instance_id  = "instance-id"
  public_ip    = "203.0.113.10"
  public_ip_id = "eip-id"
}

# --- passes: the database has private addresses only
variable "password" {}

resource "huaweicloud_taurusdb_instance" "main" {
  name      = "orders"
  flavor    = "gaussdb.mysql.large.x86.4"
  password  = var.password
  vpc_id    = "vpc-id"
  subnet_id = "subnet-id"
}

# --- fails: an EIP is bound to its proxy
resource "huaweicloud_taurusdb_proxy_eip_associate" "main" {
  instance_id  = "instance-id"
  proxy_id     = "proxy-id"
  public_ip    = "203.0.113.10"
  public_ip_id = "eip-id"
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

resource "huaweicloud_taurusdb_eip_associate" "main" {
  instance_id  = "instance-id"
  public_ip_id = "eip-id"
  public_ip    = huaweicloud_vpc_eip.public.address
}
