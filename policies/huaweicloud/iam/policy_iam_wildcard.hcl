# --- fails: every IAM action is allowed
resource "huaweicloud_identity_role" "main" {
  name        = "operators"
  description = "Day-to-day operations"
  type        = "AX"

  policy = jsonencode({
    Version = "1.1"
    Statement = [{
      Effect = "Allow"
      Action = ["iam:*:*"]
    }]
  })
}

# --- passes: IAM may only be read
resource "huaweicloud_identity_role" "main" {
  name        = "operators"
  description = "Day-to-day operations"
  type        = "AX"

  policy = jsonencode({
    Version = "1.1"
    Statement = [{
      Effect = "Allow"
      Action = ["iam:*:get*", "iam:*:list*"]
    }]
  })
}

# --- fails: case does not matter
resource "huaweicloud_identityv5_policy" "main" {
  name = "operators"

  policy_document = jsonencode({
    Version = "5.0"
    Statement = [{
      Effect = "Allow"
      Action = ["IAM:*"]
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
      Action    = ["iam:*:*"]
      Condition = { Bool = { "g:MFAPresent" = ["true"] } }
    }]
  })
}

# --- passes: another service
resource "huaweicloud_identitycenter_custom_role_attachment" "main" {
  instance_id       = "instance-id"
  permission_set_id = "permission-set-id"

  custom_role = jsonencode({
    Version = "1.1"
    Statement = [{
      Effect = "Allow"
      Action = ["ecs:*:*"]
    }]
  })
}
