# --- fails: MySQL from anywhere
resource "google_compute_firewall" "inbound" {
  name          = "inbound"
  network       = "default"
  source_ranges = ["0.0.0.0/0"]

  allow {
    protocol = "tcp"
    ports    = ["3306"]
  }
}

# --- passes: MySQL from one subnet
resource "google_compute_firewall" "inbound" {
  name          = "inbound"
  network       = "default"
  source_ranges = ["10.0.1.0/24"]

  allow {
    protocol = "tcp"
    ports    = ["3306"]
  }
}

# --- fails: FTP from anywhere
resource "google_compute_firewall" "inbound" {
  name          = "inbound"
  network       = "default"
  source_ranges = ["0.0.0.0/0"]

  allow {
    protocol = "tcp"
    ports    = ["20-21"]
  }
}

# --- passes: every port is left to gcp-compute-all-ports-open
resource "google_compute_firewall" "inbound" {
  name          = "inbound"
  network       = "default"
  source_ranges = ["0.0.0.0/0"]

  allow {
    protocol = "tcp"
  }
}

# --- passes: the range stops short of MySQL
resource "google_compute_firewall" "inbound" {
  name          = "inbound"
  network       = "default"
  source_ranges = ["0.0.0.0/0"]

  allow {
    protocol = "tcp"
    ports    = ["3300-3305"]
  }
}
