# --- fails: every ECS action is allowed
resource "huaweicloud_identity_role" "main" {
  name        = "operators"
  description = "Day-to-day operations"
  type        = "AX"

  policy = jsonencode({
    Version = "1.1"
    Statement = [{
      Effect = "Allow"
      Action = ["ecs:*:*"]
    }]
  })
}

# --- passes: ECS may only be read
resource "huaweicloud_identity_role" "main" {
  name        = "operators"
  description = "Day-to-day operations"
  type        = "AX"

  policy = jsonencode({
    Version = "1.1"
    Statement = [{
      Effect = "Allow"
      Action = ["ecs:*:get*", "ecs:*:list*"]
    }]
  })
}

# --- passes: every action on one bucket
resource "huaweicloud_identityv5_policy" "main" {
  name = "operators"

  policy_document = jsonencode({
    Version = "5.0"
    Statement = [{
      Effect   = "Allow"
      Action   = ["obs:*"]
      Resource = ["obs:*:*:bucket:reports"]
    }]
  })
}

# --- passes: IAM has a rule of its own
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
