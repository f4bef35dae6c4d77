# --- fails: the vault has no policy
resource "huaweicloud_cbr_vault" "main" {
  name            = "servers"
  type            = "server"
  cloud_type      = "public"
  protection_type = "backup"
  size            = 500
}

# --- passes: a policy is applied
resource "huaweicloud_cbr_policy" "main" {
  name = "daily"
  type = "backup"

  backup_cycle {
    interval        = 1
    execution_times = ["02:00"]
  }
}

resource "huaweicloud_cbr_vault" "main" {
  name            = "servers"
  type            = "server"
  cloud_type      = "public"
  protection_type = "backup"
  size            = 500

  policy {
    id = huaweicloud_cbr_policy.main.id
  }
}

# --- fails: the only policy is disabled
resource "huaweicloud_cbr_policy" "main" {
  name    = "daily"
  type    = "backup"
  enabled = false

  backup_cycle {
    interval        = 1
    execution_times = ["02:00"]
  }
}

resource "huaweicloud_cbr_vault" "main" {
  name            = "servers"
  type            = "server"
  cloud_type      = "public"
  protection_type = "backup"
  size            = 500

  policy {
    id = huaweicloud_cbr_policy.main.id
  }
}

# --- passes: a second policy is managed elsewhere
resource "huaweicloud_cbr_policy" "main" {
  name    = "daily"
  type    = "backup"
  enabled = false

  backup_cycle {
    interval        = 1
    execution_times = ["02:00"]
  }
}

resource "huaweicloud_cbr_vault" "main" {
  name            = "servers"
  type            = "server"
  cloud_type      = "public"
  protection_type = "backup"
  size            = 500

  policy {
    id = huaweicloud_cbr_policy.main.id
  }

  policy {
    id = "policy-id"
  }
}

# --- passes: a replication vault needs none
resource "huaweicloud_cbr_vault" "main" {
  name            = "servers"
  type            = "server"
  cloud_type      = "public"
  size            = 500
  protection_type = "replication"
}

# --- unknown: a variable with no value enables the policy
variable "enabled" {}

resource "huaweicloud_cbr_policy" "main" {
  name    = "daily"
  type    = "backup"
  enabled = var.enabled

  backup_cycle {
    interval        = 1
    execution_times = ["02:00"]
  }
}

resource "huaweicloud_cbr_vault" "main" {
  name            = "servers"
  type            = "server"
  cloud_type      = "public"
  protection_type = "backup"
  size            = 500

  policy {
    id = huaweicloud_cbr_policy.main.id
  }
}
