# --- fails: the role is looked up by display name
data "huaweicloud_identity_role" "main" {
  display_name = "Tenant Administrator"
}

resource "huaweicloud_identity_group_role_assignment" "main" {
  group_id   = "group-id"
  role_id    = data.huaweicloud_identity_role.main.id
  project_id = "all"
}

# --- passes: a role for one service
data "huaweicloud_identity_role" "main" {
  display_name = "OBS Administrator"
}

resource "huaweicloud_identity_group_role_assignment" "main" {
  group_id   = "group-id"
  role_id    = data.huaweicloud_identity_role.main.id
  project_id = "all"
}

# --- fails: the role is looked up by name
data "huaweicloud_identity_role" "main" {
  name = "secu_admin"
}

resource "huaweicloud_identity_group_role_assignment" "main" {
  group_id   = "group-id"
  role_id    = data.huaweicloud_identity_role.main.id
  project_id = "all"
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

resource "huaweicloud_identity_group_role_assignment" "main" {
  group_id   = "group-id"
  project_id = "all"
  role_id    = huaweicloud_identity_role.main.id
}

# --- unknown: the name comes from a variable with no value
variable "role" {}

data "huaweicloud_identity_role" "main" {
  name = var.role
}

resource "huaweicloud_identity_group_role_assignment" "main" {
  group_id   = "group-id"
  role_id    = data.huaweicloud_identity_role.main.id
  project_id = "all"
}
