# --- fails: public by default
resource "google_container_cluster" "main" {
  name               = "shop"
  initial_node_count = 1
}

# --- passes: the nodes are private
resource "google_container_cluster" "main" {
  name               = "shop"
  initial_node_count = 1

  private_cluster_config {
    enable_private_nodes = true
  }
}

# --- fails: switched off
resource "google_container_cluster" "main" {
  name               = "shop"
  initial_node_count = 1

  private_cluster_config {
    enable_private_nodes = false
  }
}
