# --- fails: no key
resource "huaweicloud_compute_instance" "web" {
  name       = "web"
  flavor_id  = "s6.small.1"
  image_name = "Ubuntu 24.04 server 64bit"

  network {
    uuid = "3c3c3c3c-0000-4000-8000-000000000000"
  }

  data_disks {
    type = "SSD"
    size = 100
  }
}

# --- passes: a KMS key
resource "huaweicloud_kms_key" "main" {
  key_alias = "main"
}

resource "huaweicloud_compute_instance" "web" {
  name       = "web"
  flavor_id  = "s6.small.1"
  image_name = "Ubuntu 24.04 server 64bit"

  network {
    uuid = "3c3c3c3c-0000-4000-8000-000000000000"
  }

  data_disks {
    type       = "SSD"
    size       = 100
    kms_key_id = huaweicloud_kms_key.main.id
  }
}

# --- passes: restored from a snapshot
resource "huaweicloud_compute_instance" "web" {
  name       = "web"
  flavor_id  = "s6.small.1"
  image_name = "Ubuntu 24.04 server 64bit"

  network {
    uuid = "3c3c3c3c-0000-4000-8000-000000000000"
  }

  data_disks {
    type        = "SSD"
    size        = 100
    snapshot_id = "8b8b8b8b-0000-4000-8000-000000000000"
  }
}
