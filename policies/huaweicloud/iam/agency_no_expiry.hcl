# --- fails: for ever is the default
resource "huaweicloud_identity_agency" "main" {
  name                  = "support"
  delegated_domain_name = "partner"
}

# --- passes: the agency lasts 30 days
resource "huaweicloud_identity_agency" "main" {
  name                  = "support"
  delegated_domain_name = "partner"
  duration              = "30"
}

# --- passes: the agency is for a cloud service
resource "huaweicloud_identity_agency" "main" {
  name                  = "support"
  delegated_domain_name = "op_svc_ecs"
}

# --- unknown: the account may be a service
variable "account" {}

resource "huaweicloud_identity_agency" "main" {
  name                  = "support"
  delegated_domain_name = var.account
}
