# --- fails: the default pool names no account
resource "google_container_cluster" "main" {
  name               = "shop"
  initial_node_count = 1
}

# --- passes: the only pool has an account of its own
resource "google_service_account" "app" {
  account_id = "shop-app"
}

resource "google_container_cluster" "main" {
  name                     = "shop"
  initial_node_count       = 1
  remove_default_node_pool = true
}

resource "google_container_node_pool" "apps" {
  name    = "apps"
  cluster = google_container_cluster.main.id

  node_config {
    service_account = google_service_account.app.email
  }
}

# --- fails: a separate pool names no account
resource "google_container_cluster" "main" {
  name                     = "shop"
  initial_node_count       = 1
  remove_default_node_pool = true
}

resource "google_container_node_pool" "apps" {
  name    = "apps"
  cluster = google_container_cluster.main.id

  node_config {
    machine_type = "e2-medium"
  }
}

# --- fails: Autopilot names no account
resource "google_container_cluster" "main" {
  name               = "shop"
  initial_node_count = 1
  enable_autopilot   = true
}

# --- passes: Autopilot has an account of its own
resource "google_container_cluster" "main" {
  name               = "shop"
  initial_node_count = 1
  enable_autopilot   = true

  cluster_autoscaling {
    auto_provisioning_defaults {
      service_account = "nodes@shop-prod.iam.gserviceaccount.com"
    }
  }
}
