# --- fails: SMB from anywhere
resource "huaweicloud_networking_secgroup" "app" {
  name = "app"
}

resource "huaweicloud_networking_secgroup_rule" "inbound" {
  security_group_id = huaweicloud_networking_secgroup.app.id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "tcp"
  ports             = "445"
  remote_ip_prefix  = "0.0.0.0/0"
}

# --- passes: SMB from the VPC
resource "huaweicloud_networking_secgroup" "app" {
  name = "app"
}

resource "huaweicloud_networking_secgroup_rule" "inbound" {
  security_group_id = huaweicloud_networking_secgroup.app.id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "tcp"
  ports             = "445"
  remote_ip_prefix  = "10.0.0.0/16"
}

# --- fails: SNMP from anywhere
resource "huaweicloud_networking_secgroup" "app" {
  name = "app"
}

resource "huaweicloud_networking_secgroup_rule" "inbound" {
  security_group_id = huaweicloud_networking_secgroup.app.id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "udp"
  ports             = "161"
  remote_ip_prefix  = "0.0.0.0/0"
}

# --- passes: that port is SNMP only over UDP
resource "huaweicloud_networking_secgroup" "app" {
  name = "app"
}

resource "huaweicloud_networking_secgroup_rule" "inbound" {
  security_group_id = huaweicloud_networking_secgroup.app.id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "tcp"
  ports             = "161"
  remote_ip_prefix  = "0.0.0.0/0"
}
