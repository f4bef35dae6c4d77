# --- fails: MySQL from anywhere
resource "huaweicloud_networking_secgroup" "app" {
  name = "app"
}

resource "huaweicloud_networking_secgroup_rule" "inbound" {
  security_group_id = huaweicloud_networking_secgroup.app.id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "tcp"
  ports             = "3306"
  remote_ip_prefix  = "0.0.0.0/0"
}

# --- passes: MySQL from the VPC
resource "huaweicloud_networking_secgroup" "app" {
  name = "app"
}

resource "huaweicloud_networking_secgroup_rule" "inbound" {
  security_group_id = huaweicloud_networking_secgroup.app.id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "tcp"
  ports             = "3306"
  remote_ip_prefix  = "10.0.0.0/16"
}

# --- fails: half the internet reaches Redis
resource "huaweicloud_networking_secgroup" "app" {
  name = "app"
}

resource "huaweicloud_networking_secgroup_rule" "inbound" {
  security_group_id = huaweicloud_networking_secgroup.app.id
  direction         = "ingress"
  ethertype         = "IPv4"
  protocol          = "6"
  ports             = "6379"
  remote_ip_prefix  = "0.0.0.0/1"
}

# --- passes: web ports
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
