# --- fails: an administrator of all resources
resource "huaweicloud_identity_agency" "main" {
  name                  = "support"
  delegated_domain_name = "partner"
  all_resources_roles   = ["Tenant Administrator"]
}

# --- passes: roles for single services
resource "huaweicloud_identity_agency" "main" {
  name                  = "support"
  delegated_domain_name = "partner"
  all_resources_roles   = ["OBS Administrator", "ECS FullAccess"]
}

# --- fails: an administrator of one project
resource "huaweicloud_identity_agency" "main" {
  name                  = "support"
  delegated_domain_name = "partner"

  project_role {
    project = "cn-north-4"
    roles   = ["FullAccess"]
  }
}

# --- fails: a sure role beside an unknown one
variable "role" {}

resource "huaweicloud_identity_agency" "main" {
  name                  = "support"
  delegated_domain_name = "partner"
  domain_roles          = [var.role, "Security Administrator"]
}

# --- passes: a custom role of the stack
resource "huaweicloud_identity_role" "main" {
  name        = "operators"
  description = "Day-to-day operations"
  type        = "AX"

  policy = jsonencode({
    Version = "1.1"
    Statement = [{
      Effect = "Allow"
      Action = ["ecs:*:list*"]
    }]
  })
}

resource "huaweicloud_identity_agency" "main" {
  name                  = "support"
  delegated_domain_name = "partner"
  domain_roles          = [huaweicloud_identity_role.main.name]
}

# --- unknown: the roles have no value
variable "roles" {}

resource "huaweicloud_identity_agency" "main" {
  name                  = "support"
  delegated_domain_name = "partner"
  domain_roles          = var.roles
}
