# --- fails: optional by default
resource "google_sql_database_instance" "orders" {
  name             = "orders"
  database_version = "MYSQL_8_0"

  settings {
    tier = "db-g1-small"
  }
}

# --- passes: TLS is required
resource "google_sql_database_instance" "orders" {
  name             = "orders"
  database_version = "MYSQL_8_0"

  settings {
    tier = "db-g1-small"

    ip_configuration {
      ssl_mode = "ENCRYPTED_ONLY"
    }
  }
}

# --- passes: required in google 5
resource "google_sql_database_instance" "orders" {
  name             = "orders"
  database_version = "MYSQL_8_0"

  settings {
    tier = "db-g1-small"

    ip_configuration {
      require_ssl = true
    }
  }
}

# --- passes: only connectors may connect
resource "google_sql_database_instance" "orders" {
  name             = "orders"
  database_version = "MYSQL_8_0"

  settings {
    tier                  = "db-g1-small"
    connector_enforcement = "REQUIRED"
  }
}
