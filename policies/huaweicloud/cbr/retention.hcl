# --- fails: three days are kept
resource "huaweicloud_cbr_policy" "main" {
  name        = "daily"
  type        = "backup"
  time_period = 3

  backup_cycle {
    interval        = 1
    execution_times = ["02:00"]
  }
}

# --- passes: a week is kept
resource "huaweicloud_cbr_policy" "main" {
  name        = "daily"
  type        = "backup"
  time_period = 7

  backup_cycle {
    interval        = 1
    execution_times = ["02:00"]
  }
}

# --- fails: three backups are kept
resource "huaweicloud_cbr_policy" "main" {
  name            = "daily"
  type            = "backup"
  backup_quantity = 3

  backup_cycle {
    interval        = 1
    execution_times = ["02:00"]
  }
}

# --- passes: monthly backups are kept too
resource "huaweicloud_cbr_policy" "main" {
  name            = "daily"
  type            = "backup"
  backup_quantity = 3
  time_zone       = "UTC+08:00"

  backup_cycle {
    interval        = 1
    execution_times = ["02:00"]
  }

  long_term_retention {
    monthly = 12
  }
}

# --- passes: backups are kept for ever by default
resource "huaweicloud_cbr_policy" "main" {
  name = "daily"
  type = "backup"

  backup_cycle {
    interval        = 1
    execution_times = ["02:00"]
  }
}
