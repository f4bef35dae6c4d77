# --- fails: anything to anywhere
resource "huaweicloud_networking_secgroup" "app" {
  name = "app"
}

resource "huaweicloud_networking_secgroup_rule" "outbound" {
  security_group_id = huaweicloud_networking_secgroup.app.id
  ethertype         = "IPv4"
  direction         = "egress"
  remote_ip_prefix  = "0.0.0.0/0"
}

# --- passes: HTTPS only
resource "huaweicloud_networking_secgroup" "app" {
  name = "app"
}

resource "huaweicloud_networking_secgroup_rule" "outbound" {
  security_group_id = huaweicloud_networking_secgroup.app.id
  ethertype         = "IPv4"
  protocol          = "tcp"
  ports             = "443"
  direction         = "egress"
  remote_ip_prefix  = "0.0.0.0/0"
}

# --- fails: no peer means everyone
resource "huaweicloud_networking_secgroup" "app" {
  name = "app"
}

resource "huaweicloud_networking_secgroup_rule" "outbound" {
  security_group_id = huaweicloud_networking_secgroup.app.id
  ethertype         = "IPv4"
  direction         = "egress"
}

# --- passes: anything within the VPC
resource "huaweicloud_networking_secgroup" "app" {
  name = "app"
}

resource "huaweicloud_networking_secgroup_rule" "outbound" {
  security_group_id = huaweicloud_networking_secgroup.app.id
  ethertype         = "IPv4"
  direction         = "egress"
  remote_ip_prefix  = "10.0.0.0/16"
}
