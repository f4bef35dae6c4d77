# --- fails: a pool exposes the metadata
resource "google_container_cluster" "main" {
  name                     = "shop"
  initial_node_count       = 1
  remove_default_node_pool = true
}

resource "google_container_node_pool" "apps" {
  name    = "apps"
  cluster = google_container_cluster.main.id

  node_config {
    workload_metadata_config {
      mode = "GCE_METADATA"
    }
  }
}

# --- passes: the GKE metadata server answers
resource "google_container_cluster" "main" {
  name                     = "shop"
  initial_node_count       = 1
  remove_default_node_pool = true

  workload_identity_config {
    workload_pool = "shop-prod.svc.id.goog"
  }
}

resource "google_container_node_pool" "apps" {
  name    = "apps"
  cluster = google_container_cluster.main.id

  node_config {
    workload_metadata_config {
      mode = "GKE_METADATA"
    }
  }
}

# --- fails: the default pool exposes it
resource "google_container_cluster" "main" {
  name               = "shop"
  initial_node_count = 1

  node_config {
    workload_metadata_config {
      mode = "GCE_METADATA"
    }
  }
}

# --- fails: exposed in google 3
resource "google_container_cluster" "main" {
  name                     = "shop"
  initial_node_count       = 1
  remove_default_node_pool = true
}

resource "google_container_node_pool" "apps" {
  name    = "apps"
  cluster = google_container_cluster.main.id

  node_config {
    workload_metadata_config {
      node_metadata = "EXPOSE"
    }
  }
}
