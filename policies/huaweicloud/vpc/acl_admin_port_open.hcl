# --- fails: SSH from anywhere
resource "huaweicloud_vpc_network_acl" "app" {
  name = "app"

  ingress_rules {
    action            = "allow"
    protocol          = "tcp"
    ip_version        = 4
    source_ip_address = "0.0.0.0/0"
    destination_port  = "22"
  }
}

# --- passes: SSH from the VPC
resource "huaweicloud_vpc_network_acl" "app" {
  name = "app"

  ingress_rules {
    action            = "allow"
    protocol          = "tcp"
    ip_version        = 4
    source_ip_address = "10.0.0.0/16"
    destination_port  = "22"
  }
}

# --- fails: everything is allowed
resource "huaweicloud_vpc_network_acl" "app" {
  name = "app"

  ingress_rules {
    action     = "allow"
    protocol   = "any"
    ip_version = 4
  }
}

# --- passes: a denial comes first
resource "huaweicloud_vpc_network_acl" "app" {
  name = "app"

  ingress_rules {
    action           = "deny"
    protocol         = "tcp"
    ip_version       = 4
    destination_port = "22"
  }

  ingress_rules {
    action           = "allow"
    protocol         = "tcp"
    ip_version       = 4
    destination_port = "1-22"
  }
}

# --- fails: the denial comes second
resource "huaweicloud_vpc_network_acl" "app" {
  name = "app"

  ingress_rules {
    action           = "allow"
    protocol         = "tcp"
    ip_version       = 4
    destination_port = "22"
  }

  ingress_rules {
    action           = "deny"
    protocol         = "tcp"
    ip_version       = 4
    destination_port = "22"
  }
}

# --- fails: the denial covers one server only
resource "huaweicloud_vpc_network_acl" "app" {
  name = "app"

  ingress_rules {
    action                 = "deny"
    protocol               = "tcp"
    ip_version             = 4
    destination_ip_address = "10.0.1.10/32"
    destination_port       = "22"
  }

  ingress_rules {
    action           = "allow"
    protocol         = "tcp"
    ip_version       = 4
    destination_port = "22"
  }
}

# --- fails: the denial is for the other IP version
resource "huaweicloud_vpc_network_acl" "app" {
  name = "app"

  ingress_rules {
    action           = "deny"
    protocol         = "tcp"
    ip_version       = 4
    destination_port = "22"
  }

  ingress_rules {
    action           = "allow"
    protocol         = "tcp"
    ip_version       = 6
    destination_port = "22"
  }
}

# --- fails: an old-style ACL allows before it denies
resource "huaweicloud_network_acl_rule" "closed" {
  action           = "deny"
  protocol         = "tcp"
  destination_port = "20:22"
}

resource "huaweicloud_network_acl_rule" "open" {
  action           = "allow"
  protocol         = "tcp"
  destination_port = "20:22"
}

resource "huaweicloud_network_acl" "app" {
  name          = "app"
  inbound_rules = [huaweicloud_network_acl_rule.open.id, huaweicloud_network_acl_rule.closed.id]
}

# --- passes: an old-style ACL denies first
resource "huaweicloud_network_acl_rule" "open" {
  action           = "allow"
  protocol         = "tcp"
  destination_port = "20:22"
}

resource "huaweicloud_network_acl_rule" "shut" {
  action           = "deny"
  protocol         = "tcp"
  destination_port = "20:22"
}

resource "huaweicloud_network_acl" "app" {
  name          = "app"
  inbound_rules = [huaweicloud_network_acl_rule.shut.id, huaweicloud_network_acl_rule.open.id]
}

# --- passes: no ACL uses the rule for inbound traffic
resource "huaweicloud_network_acl_rule" "open" {
  action           = "allow"
  protocol         = "tcp"
  destination_port = "20:22"
}
