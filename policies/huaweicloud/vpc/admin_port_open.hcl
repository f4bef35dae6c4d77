# --- fails: SSH from anywhere
resource "huaweicloud_networking_secgroup" "app" {
  name = "app"
}

resource "huaweicloud_networking_secgroup_rule" "inbound" {
  security_group_id = huaweicloud_networking_secgroup.app.id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "tcp"
  ports             = "22"
  remote_ip_prefix  = "0.0.0.0/0"
}

# --- passes: SSH from the VPC
resource "huaweicloud_networking_secgroup" "app" {
  name = "app"
}

resource "huaweicloud_networking_secgroup_rule" "inbound" {
  security_group_id = huaweicloud_networking_secgroup.app.id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "tcp"
  ports             = "22"
  remote_ip_prefix  = "10.0.0.0/16"
}

# --- fails: a range holds RDP, and no peer means everyone
resource "huaweicloud_networking_secgroup" "app" {
  name = "app"
}

resource "huaweicloud_networking_secgroup_rule" "inbound" {
  security_group_id = huaweicloud_networking_secgroup.app.id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "tcp"
  port_range_min    = 3380
  port_range_max    = 3390
}

# --- fails: a list holds SSH, over IPv6
resource "huaweicloud_networking_secgroup" "app" {
  name = "app"
}

resource "huaweicloud_networking_secgroup_rule" "inbound" {
  security_group_id = huaweicloud_networking_secgroup.app.id
  direction         = "ingress"
  protocol          = "tcp"
  ports             = "80, 22,443"
  ethertype         = "IPv6"
  remote_ip_prefix  = "::/0"
}

# --- fails: the address group holds the world
resource "huaweicloud_networking_secgroup" "app" {
  name = "app"
}

resource "huaweicloud_vpc_address_group" "peers" {
  name      = "peers"
  addresses = ["192.0.2.0/24", "0.0.0.0/0"]
}

resource "huaweicloud_networking_secgroup_rule" "inbound" {
  security_group_id       = huaweicloud_networking_secgroup.app.id
  direction               = "ingress"
  ethertype               = "IPv4"
  protocol                = "tcp"
  ports                   = "22"
  remote_address_group_id = huaweicloud_vpc_address_group.peers.id
}

# --- passes: the address group holds the office
resource "huaweicloud_networking_secgroup" "app" {
  name = "app"
}

resource "huaweicloud_vpc_address_group" "peers" {
  name = "peers"

  ip_extra_set {
    ip = "192.0.2.0/24"
  }
}

resource "huaweicloud_networking_secgroup_rule" "inbound" {
  security_group_id       = huaweicloud_networking_secgroup.app.id
  direction               = "ingress"
  ethertype               = "IPv4"
  protocol                = "tcp"
  ports                   = "22"
  remote_address_group_id = huaweicloud_vpc_address_group.peers.id
}

# --- passes: a denial of the same priority wins
resource "huaweicloud_networking_secgroup" "app" {
  name = "app"
}

resource "huaweicloud_networking_secgroup_rule" "inbound" {
  security_group_id = huaweicloud_networking_secgroup.app.id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "tcp"
  ports             = "20-25"
  remote_ip_prefix  = "0.0.0.0/0"
}

resource "huaweicloud_networking_secgroup_rule" "closed" {
  security_group_id = huaweicloud_networking_secgroup.app.id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "tcp"
  ports             = "22,23"
  remote_ip_prefix  = "0.0.0.0/0"
  action            = "deny"
}

# --- fails: the denial comes too late
resource "huaweicloud_networking_secgroup" "app" {
  name = "app"
}

resource "huaweicloud_networking_secgroup_rule" "inbound" {
  security_group_id = huaweicloud_networking_secgroup.app.id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "tcp"
  ports             = "22"
  remote_ip_prefix  = "0.0.0.0/0"
}

resource "huaweicloud_networking_secgroup_rule" "closed" {
  security_group_id = huaweicloud_networking_secgroup.app.id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "tcp"
  ports             = "22"
  remote_ip_prefix  = "0.0.0.0/0"
  action            = "deny"
  priority          = 100
}

# --- passes: every port is open, which has its own rule
resource "huaweicloud_networking_secgroup" "app" {
  name = "app"
}

resource "huaweicloud_networking_secgroup_rule" "inbound" {
  security_group_id = huaweicloud_networking_secgroup.app.id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "tcp"
  ports             = "1-65535"
  remote_ip_prefix  = "0.0.0.0/0"
}

# --- passes: one address that is not known yet
resource "huaweicloud_networking_secgroup" "app" {
  name = "app"
}

resource "huaweicloud_vpc_eip" "bastion" {
  publicip {
    type = "5_bgp"
  }

  bandwidth {
    name       = "bastion"
    share_type = "PER"
    size       = 5
  }
}

resource "huaweicloud_networking_secgroup_rule" "inbound" {
  security_group_id = huaweicloud_networking_secgroup.app.id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "tcp"
  ports             = "22"
  remote_ip_prefix  = "${huaweicloud_vpc_eip.bastion.address}/32"
}

# --- passes: a private peer, whatever the ports are
variable "ports" {}

resource "huaweicloud_networking_secgroup" "app" {
  name = "app"
}

resource "huaweicloud_networking_secgroup_rule" "inbound" {
  security_group_id = huaweicloud_networking_secgroup.app.id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "tcp"
  ports             = var.ports
  remote_ip_prefix  = "10.0.0.0/16"
}

# --- unknown: the peer comes from a variable with no value
variable "cidr" {}

resource "huaweicloud_networking_secgroup" "app" {
  name = "app"
}

resource "huaweicloud_networking_secgroup_rule" "inbound" {
  security_group_id = huaweicloud_networking_secgroup.app.id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "tcp"
  ports             = "22"
  remote_ip_prefix  = var.cidr
}
