# --- fails: no authorized networks
resource "google_container_cluster" "main" {
  name               = "shop"
  initial_node_count = 1
}

# --- passes: one network is authorized
resource "google_container_cluster" "main" {
  name               = "shop"
  initial_node_count = 1

  master_authorized_networks_config {
    cidr_blocks {
      cidr_block = "203.0.113.0/24"
    }
  }
}

# --- fails: the world is authorized
resource "google_container_cluster" "main" {
  name               = "shop"
  initial_node_count = 1

  master_authorized_networks_config {
    cidr_blocks {
      cidr_block = "0.0.0.0/0"
    }
  }
}

# --- passes: an empty block admits nobody
resource "google_container_cluster" "main" {
  name               = "shop"
  initial_node_count = 1

  master_authorized_networks_config {}
}

# --- fails: only the nodes are private
resource "google_container_cluster" "main" {
  name               = "shop"
  initial_node_count = 1

  private_cluster_config {
    enable_private_nodes = true
  }
}

# --- passes: there is no IP endpoint
resource "google_container_cluster" "main" {
  name               = "shop"
  initial_node_count = 1

  control_plane_endpoints_config {
    ip_endpoints_config {
      enabled = false
    }
  }
}

# --- unknown: the network has no value
variable "office" {}

resource "google_container_cluster" "main" {
  name               = "shop"
  initial_node_count = 1

  master_authorized_networks_config {
    cidr_blocks {
      cidr_block = var.office
    }
  }
}
