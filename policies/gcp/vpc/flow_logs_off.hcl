# --- fails: no log settings
resource "google_compute_subnetwork" "apps" {
  name          = "apps"
  network       = "main"
  ip_cidr_range = "10.0.0.0/24"
}

# --- passes: flows are logged
resource "google_compute_subnetwork" "apps" {
  name          = "apps"
  network       = "main"
  ip_cidr_range = "10.0.0.0/24"

  log_config {
    flow_sampling = 0.5
  }
}

# --- passes: a proxy-only subnet
resource "google_compute_subnetwork" "apps" {
  name          = "apps"
  network       = "main"
  ip_cidr_range = "10.0.0.0/24"
  purpose       = "REGIONAL_MANAGED_PROXY"
  role          = "ACTIVE"
}
