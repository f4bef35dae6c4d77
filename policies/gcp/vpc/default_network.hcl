# --- fails: the network is created
resource "google_project" "shop" {
  name                = "shop"
  project_id          = "shop-prod"
  auto_create_network = true
}

# --- passes: the network is removed
resource "google_project" "shop" {
  name                = "shop"
  project_id          = "shop-prod"
  auto_create_network = false
}

# --- fails: the setting is left out
resource "google_project" "shop" {
  name       = "shop"
  project_id = "shop-prod"
}
