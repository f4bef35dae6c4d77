# --- fails: every account is trusted
resource "huaweicloud_identity_trust_agency" "main" {
  name         = "auditor"
  policy_names = ["IAMReadOnlyPolicy"]

  trust_policy = jsonencode({
    Version = "5.0"
    Statement = [{
      Effect    = "Allow"
      Action    = ["sts:agencies:assume"]
      Principal = { IAM = ["*"] }
    }]
  })
}

# --- passes: one service is trusted
resource "huaweicloud_identity_trust_agency" "main" {
  name         = "auditor"
  policy_names = ["IAMReadOnlyPolicy"]

  trust_policy = jsonencode({
    Version = "5.0"
    Statement = [{
      Effect    = "Allow"
      Action    = ["sts:agencies:assume"]
      Principal = { Service = ["service.CTS"] }
    }]
  })
}

# --- fails: the principal is a bare wildcard
resource "huaweicloud_identity_trust_agency" "main" {
  name         = "auditor"
  policy_names = ["IAMReadOnlyPolicy"]

  trust_policy = jsonencode({
    Version = "5.0"
    Statement = [{
      Effect    = "Allow"
      Action    = ["sts:agencies:assume"]
      Principal = "*"
    }]
  })
}

# --- passes: a condition narrows the callers
variable "organization" {}

resource "huaweicloud_identity_trust_agency" "main" {
  name         = "auditor"
  policy_names = ["IAMReadOnlyPolicy"]

  trust_policy = jsonencode({
    Version = "5.0"
    Statement = [{
      Effect    = "Allow"
      Action    = ["sts:agencies:assume"]
      Principal = { IAM = ["*"] }
      Condition = { StringEquals = { "g:PrincipalOrgId" = [var.organization] } }
    }]
  })
}

# --- passes: this account is trusted
data "huaweicloud_account" "current" {}

resource "huaweicloud_identity_trust_agency" "main" {
  name         = "auditor"
  policy_names = ["IAMReadOnlyPolicy"]

  trust_policy = jsonencode({
    Version = "5.0"
    Statement = [{
      Effect    = "Allow"
      Action    = ["sts:agencies:assume"]
      Principal = { IAM = [data.huaweicloud_account.current.id] }
    }]
  })
}

# --- unknown: the account comes from a variable with no value
variable "account" {}

resource "huaweicloud_identity_trust_agency" "main" {
  name         = "auditor"
  policy_names = ["IAMReadOnlyPolicy"]

  trust_policy = jsonencode({
    Version = "5.0"
    Statement = [{
      Effect    = "Allow"
      Action    = ["sts:agencies:assume"]
      Principal = { IAM = [var.account] }
    }]
  })
}
