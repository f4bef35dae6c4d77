# --- fails: no key
resource "huaweicloud_compute_instance" "web" {
  name       = "web"
  flavor_id  = "s6.small.1"
  image_name = "Ubuntu 24.04 server 64bit"

  network {
    uuid = "3c3c3c3c-0000-4000-8000-000000000000"
  }
}

# --- passes: a KMS key
resource "huaweicloud_kms_key" "main" {
  key_alias = "main"
}

resource "huaweicloud_compute_instance" "web" {
  name                   = "web"
  flavor_id              = "s6.small.1"
  image_name             = "Ubuntu 24.04 server 64bit"
  system_disk_kms_key_id = huaweicloud_kms_key.main.id

  network {
    uuid = "3c3c3c3c-0000-4000-8000-000000000000"
  }
}
