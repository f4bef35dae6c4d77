# --- fails: legacy authorization is on
resource "google_container_cluster" "main" {
  name               = "shop"
  initial_node_count = 1
  enable_legacy_abac = true
}

# --- passes: legacy authorization is off
resource "google_container_cluster" "main" {
  name               = "shop"
  initial_node_count = 1
  enable_legacy_abac = false
}

# --- passes: the setting is left out
resource "google_container_cluster" "main" {
  name               = "shop"
  initial_node_count = 1
}
