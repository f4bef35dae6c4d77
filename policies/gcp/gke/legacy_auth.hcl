# --- fails: a client certificate is issued
resource "google_container_cluster" "main" {
  name               = "shop"
  initial_node_count = 1

  master_auth {
    client_certificate_config {
      issue_client_certificate = true
    }
  }
}

# --- passes: no static credential by default
resource "google_container_cluster" "main" {
  name               = "shop"
  initial_node_count = 1
}

# --- fails: a password in google 3
resource "google_container_cluster" "main" {
  name               = "shop"
  initial_node_count = 1

  master_auth {
    username = "admin"
    password = "FAKE-password-of-16"
  }
}

# --- passes: an empty user name in google 3
resource "google_container_cluster" "main" {
  name               = "shop"
  initial_node_count = 1

  master_auth {
    username = ""
    password = ""
  }
}
