# --- fails: the world is authorized
resource "google_sql_database_instance" "orders" {
  name             = "orders"
  database_version = "MYSQL_8_0"

  settings {
    tier = "db-g1-small"

    ip_configuration {
      authorized_networks {
        value = "0.0.0.0/0"
      }
    }
  }
}

# --- passes: one network is authorized
resource "google_sql_database_instance" "orders" {
  name             = "orders"
  database_version = "MYSQL_8_0"

  settings {
    tier = "db-g1-small"

    ip_configuration {
      authorized_networks {
        value = "203.0.113.0/24"
      }
    }
  }
}

# --- passes: no network is authorized
resource "google_sql_database_instance" "orders" {
  name             = "orders"
  database_version = "MYSQL_8_0"

  settings {
    tier = "db-g1-small"
  }
}

# --- passes: the address of one resource
resource "google_compute_address" "office" {
  name = "office"
}

resource "google_sql_database_instance" "orders" {
  name             = "orders"
  database_version = "MYSQL_8_0"

  settings {
    tier = "db-g1-small"

    ip_configuration {
      authorized_networks {
        value = google_compute_address.office.address
      }
    }
  }
}

# --- unknown: the network has no value
variable "office" {}

resource "google_sql_database_instance" "orders" {
  name             = "orders"
  database_version = "MYSQL_8_0"

  settings {
    tier = "db-g1-small"

    ip_configuration {
      authorized_networks {
        value = var.office
      }
    }
  }
}
