# --- fails: every action is allowed
resource "huaweicloud_identity_role" "main" {
  name        = "operators"
  description = "Day-to-day operations"
  type        = "AX"

  policy = jsonencode({
    Version = "1.1"
    Statement = [{
      Effect = "Allow"
      Action = ["*:*:*"]
    }]
  })
}

# --- passes: a few actions are allowed
resource "huaweicloud_identity_role" "main" {
  name        = "operators"
  description = "Day-to-day operations"
  type        = "AX"

  policy = jsonencode({
    Version = "1.1"
    Statement = [{
      Effect = "Allow"
      Action = ["ecs:cloudServers:list", "ecs:cloudServers:reboot"]
    }]
  })
}

# --- fails: an identity policy allows everything
resource "huaweicloud_identityv5_policy" "main" {
  name = "operators"

  policy_document = jsonencode({
    Version = "5.0"
    Statement = [{
      Effect   = "Allow"
      Action   = ["*"]
      Resource = ["*"]
    }]
  })
}

# --- fails: a permission set allows everything
resource "huaweicloud_identitycenter_custom_policy_attachment" "main" {
  instance_id       = "instance-id"
  permission_set_id = "permission-set-id"

  custom_policy = jsonencode({
    Version = "5.0"
    Statement = [{
      Effect = "Allow"
      Action = ["*:*"]
    }]
  })
}

# --- passes: everything is denied
resource "huaweicloud_identity_role" "main" {
  name        = "operators"
  description = "Day-to-day operations"
  type        = "AX"

  policy = jsonencode({
    Version = "1.1"
    Statement = [{
      Effect = "Deny"
      Action = ["*:*:*"]
    }]
  })
}

# --- passes: a condition applies
resource "huaweicloud_identity_role" "main" {
  name        = "operators"
  description = "Day-to-day operations"
  type        = "AX"

  policy = jsonencode({
    Version = "1.1"
    Statement = [{
      Effect    = "Allow"
      Action    = ["*:*:*"]
      Condition = { Bool = { "g:MFAPresent" = ["true"] } }
    }]
  })
}

# --- passes: every service, but only to read
resource "huaweicloud_identitycenter_custom_role_attachment" "main" {
  instance_id       = "instance-id"
  permission_set_id = "permission-set-id"

  custom_role = jsonencode({
    Version = "1.1"
    Statement = [{
      Effect = "Allow"
      Action = ["*:*:get*", "*:*:list*"]
    }]
  })
}

# --- passes: one bucket whose name is not known
variable "bucket" {}

resource "huaweicloud_identityv5_policy" "main" {
  name = "operators"

  policy_document = jsonencode({
    Version = "5.0"
    Statement = [{
      Effect   = "Allow"
      Action   = ["*"]
      Resource = ["obs:*:*:bucket:${var.bucket}"]
    }]
  })
}

# --- fails: a sure wildcard beside an unknown action
variable "action" {}

resource "huaweicloud_identity_role" "main" {
  name        = "operators"
  description = "Day-to-day operations"
  type        = "AX"

  policy = jsonencode({
    Version = "1.1"
    Statement = [{
      Effect = "Allow"
      Action = [var.action]
      }, {
      Effect = "Allow"
      Action = ["*:*:*"]
    }]
  })
}

# --- unknown: the document has no value
variable "policy" {}

resource "huaweicloud_identity_role" "main" {
  name        = "operators"
  description = "Day-to-day operations"
  type        = "AX"
  policy      = var.policy
}
