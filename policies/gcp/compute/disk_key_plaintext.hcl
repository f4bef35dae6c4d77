# --- fails: the key is a literal
resource "google_compute_disk" "data" {
  name = "data"
  size = 100

  disk_encryption_key {
    raw_key = "FAKE-raw-key"
  }
}

# --- passes: Cloud KMS holds the key
resource "google_compute_disk" "data" {
  name = "data"
  size = 100

  disk_encryption_key {
    kms_key_self_link = "projects/shop-prod/locations/eu/keyRings/shop/cryptoKeys/data"
  }
}

# --- fails: a boot disk key comes from a local
locals {
  disk_key = "FAKE-raw-key"
}

resource "google_compute_instance" "web" {
  name         = "web"
  machine_type = "e2-small"

  network_interface {
    network = "default"
  }

  boot_disk {
    source                  = "web"
    disk_encryption_key_raw = local.disk_key
  }
}

# --- passes: the key is supplied at run time
variable "disk_key" {
  sensitive = true
}

resource "google_compute_disk" "data" {
  name = "data"
  size = 100

  disk_encryption_key {
    raw_key = var.disk_key
  }
}
