# --- fails: no source and no service mean any
resource "huaweicloud_cfw_acl_rule" "main" {
  name                = "inbound"
  object_id           = "object-id"
  type                = 0
  direction           = 0
  action_type         = 0
  status              = 1
  address_type        = 0
  long_connect_enable = 0

  sequence {
    top = 1
  }
}

# --- passes: only HTTPS is allowed
resource "huaweicloud_cfw_acl_rule" "main" {
  name                = "inbound"
  object_id           = "object-id"
  type                = 0
  direction           = 0
  action_type         = 0
  status              = 1
  address_type        = 0
  long_connect_enable = 0
  source_addresses    = ["0.0.0.0/0"]

  sequence {
    top = 1
  }

  custom_services {
    protocol    = 6
    source_port = "1-65535"
    dest_port   = "443"
  }
}

# --- fails: any protocol from the world
resource "huaweicloud_cfw_acl_rule" "main" {
  name                = "inbound"
  object_id           = "object-id"
  type                = 0
  direction           = 0
  action_type         = 0
  status              = 1
  address_type        = 0
  long_connect_enable = 0
  source_addresses    = ["0.0.0.0/0"]

  sequence {
    top = 1
  }

  custom_services {
    protocol    = -1
    source_port = "1-65535"
    dest_port   = "1-65535"
  }
}

# --- passes: only an office is allowed
resource "huaweicloud_cfw_acl_rule" "main" {
  name                = "inbound"
  object_id           = "object-id"
  type                = 0
  direction           = 0
  action_type         = 0
  status              = 1
  address_type        = 0
  long_connect_enable = 0
  source_addresses    = ["203.0.113.0/24"]

  sequence {
    top = 1
  }
}

# --- passes: the source is an address group
resource "huaweicloud_cfw_acl_rule" "main" {
  name                  = "inbound"
  object_id             = "object-id"
  type                  = 0
  direction             = 0
  action_type           = 0
  status                = 1
  address_type          = 0
  long_connect_enable   = 0
  source_address_groups = ["group-id"]

  sequence {
    top = 1
  }
}

# --- passes: one application is allowed
resource "huaweicloud_cfw_acl_rule" "main" {
  name                = "inbound"
  object_id           = "object-id"
  type                = 0
  direction           = 0
  action_type         = 0
  status              = 1
  address_type        = 0
  long_connect_enable = 0
  applications        = ["HTTPS"]

  sequence {
    top = 1
  }
}

# --- passes: the rule denies
resource "huaweicloud_cfw_acl_rule" "main" {
  name                = "inbound"
  object_id           = "object-id"
  type                = 0
  direction           = 0
  status              = 1
  address_type        = 0
  long_connect_enable = 0
  action_type         = 1

  sequence {
    top = 1
  }
}

# --- passes: the rule is outbound
resource "huaweicloud_cfw_acl_rule" "main" {
  name                = "inbound"
  object_id           = "object-id"
  type                = 0
  action_type         = 0
  status              = 1
  address_type        = 0
  long_connect_enable = 0
  direction           = 1

  sequence {
    top = 1
  }
}

# --- unknown: the sources have no value
variable "sources" {}

resource "huaweicloud_cfw_acl_rule" "main" {
  name                = "inbound"
  object_id           = "object-id"
  type                = 0
  direction           = 0
  action_type         = 0
  status              = 1
  address_type        = 0
  long_connect_enable = 0
  source_addresses    = var.sources

  sequence {
    top = 1
  }
}
