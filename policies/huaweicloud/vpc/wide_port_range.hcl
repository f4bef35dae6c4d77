# --- fails: a thousand ports
resource "huaweicloud_networking_secgroup" "app" {
  name = "app"
}

resource "huaweicloud_networking_secgroup_rule" "inbound" {
  security_group_id = huaweicloud_networking_secgroup.app.id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "tcp"
  ports             = "8000-8999"
  remote_ip_prefix  = "0.0.0.0/0"
}

# --- passes: two ports
resource "huaweicloud_networking_secgroup" "app" {
  name = "app"
}

resource "huaweicloud_networking_secgroup_rule" "inbound" {
  security_group_id = huaweicloud_networking_secgroup.app.id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "tcp"
  ports             = "80,443"
  remote_ip_prefix  = "0.0.0.0/0"
}

# --- passes: exactly a hundred
resource "huaweicloud_networking_secgroup" "app" {
  name = "app"
}

resource "huaweicloud_networking_secgroup_rule" "inbound" {
  security_group_id = huaweicloud_networking_secgroup.app.id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "tcp"
  ports             = "8000-8099"
  remote_ip_prefix  = "0.0.0.0/0"
}

# --- fails: the ranges add up to more
resource "huaweicloud_networking_secgroup" "app" {
  name = "app"
}

resource "huaweicloud_networking_secgroup_rule" "inbound" {
  security_group_id = huaweicloud_networking_secgroup.app.id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "udp"
  ports             = "8000-8099,9000"
  remote_ip_prefix  = "0.0.0.0/0"
}

# --- passes: most of the range is denied
resource "huaweicloud_networking_secgroup" "app" {
  name = "app"
}

resource "huaweicloud_networking_secgroup_rule" "inbound" {
  security_group_id = huaweicloud_networking_secgroup.app.id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "tcp"
  ports             = "8000-8999"
  remote_ip_prefix  = "0.0.0.0/0"
}

resource "huaweicloud_networking_secgroup_rule" "closed" {
  security_group_id = huaweicloud_networking_secgroup.app.id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "tcp"
  ports             = "8010-8999"
  remote_ip_prefix  = "0.0.0.0/0"
  action            = "deny"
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
  remote_ip_prefix  = "0.0.0.0/0"
}
