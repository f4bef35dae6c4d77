# --- fails: everyone connects unasked
resource "huaweicloud_vpcep_service" "main" {
  name        = "orders"
  server_type = "LB"
  vpc_id      = "vpc-id"
  port_id     = "port-id"
  permissions = ["*"]

  port_mapping {
    service_port  = 8443
    terminal_port = 443
  }
}

# --- passes: each connection is approved
resource "huaweicloud_vpcep_service" "main" {
  name        = "orders"
  server_type = "LB"
  vpc_id      = "vpc-id"
  port_id     = "port-id"
  permissions = ["*"]
  approval    = true

  port_mapping {
    service_port  = 8443
    terminal_port = 443
  }
}

# --- fails: a wildcard account beside an unknown one
variable "partner" {}

resource "huaweicloud_vpcep_service" "main" {
  name        = "orders"
  server_type = "LB"
  vpc_id      = "vpc-id"
  port_id     = "port-id"
  permissions = [var.partner, "iam:domain::*"]

  port_mapping {
    service_port  = 8443
    terminal_port = 443
  }
}

# --- passes: one account is listed
data "huaweicloud_account" "current" {}

resource "huaweicloud_vpcep_service" "main" {
  name        = "orders"
  server_type = "LB"
  vpc_id      = "vpc-id"
  port_id     = "port-id"
  permissions = ["iam:domain::${data.huaweicloud_account.current.id}"]

  port_mapping {
    service_port  = 8443
    terminal_port = 443
  }
}

# --- passes: no account is listed, whatever the approval
variable "approval" {}

resource "huaweicloud_vpcep_service" "main" {
  name        = "orders"
  server_type = "LB"
  vpc_id      = "vpc-id"
  port_id     = "port-id"
  approval    = var.approval

  port_mapping {
    service_port  = 8443
    terminal_port = 443
  }
}

# --- unknown: a variable with no value decides on approval
variable "approval" {}

resource "huaweicloud_vpcep_service" "main" {
  name        = "orders"
  server_type = "LB"
  vpc_id      = "vpc-id"
  port_id     = "port-id"
  permissions = ["*"]
  approval    = var.approval

  port_mapping {
    service_port  = 8443
    terminal_port = 443
  }
}
