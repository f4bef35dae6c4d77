# --- fails: off by default
resource "google_sql_database_instance" "orders" {
  name             = "orders"
  database_version = "MYSQL_8_0"

  settings {
    tier = "db-g1-small"
  }
}

# --- passes: backups are on
resource "google_sql_database_instance" "orders" {
  name             = "orders"
  database_version = "MYSQL_8_0"

  settings {
    tier = "db-g1-small"

    backup_configuration {
      enabled = true
    }
  }
}

# --- fails: switched off
resource "google_sql_database_instance" "orders" {
  name             = "orders"
  database_version = "MYSQL_8_0"

  settings {
    tier = "db-g1-small"

    backup_configuration {
      enabled = false
    }
  }
}

# --- passes: a replica
resource "google_sql_database_instance" "orders" {
  name             = "orders"
  database_version = "MYSQL_8_0"

  settings {
    tier = "db-g1-small"

    backup_configuration {
      enabled = true
    }
  }
}

resource "google_sql_database_instance" "replica" {
  database_version     = "MYSQL_8_0"
  name                 = "replica"
  master_instance_name = google_sql_database_instance.orders.name

  settings {
    tier = "db-g1-small"
  }
}

# --- unknown: a variable with no value decides
variable "backups" {}

resource "google_sql_database_instance" "orders" {
  name             = "orders"
  database_version = "MYSQL_8_0"

  settings {
    tier = "db-g1-small"

    backup_configuration {
      enabled = var.backups
    }
  }
}
