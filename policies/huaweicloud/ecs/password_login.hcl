# --- fails: a password only
resource "huaweicloud_compute_instance" "web" {
  name       = "web"
  flavor_id  = "s6.small.1"
  image_name = "Ubuntu 24.04 server 64bit"
  admin_pass = "FAKE-password-1"

  network {
    uuid = "3c3c3c3c-0000-4000-8000-000000000000"
  }
}

# --- passes: a key pair
resource "huaweicloud_compute_instance" "web" {
  name       = "web"
  flavor_id  = "s6.small.1"
  image_name = "Ubuntu 24.04 server 64bit"
  key_pair   = "operations"

  network {
    uuid = "3c3c3c3c-0000-4000-8000-000000000000"
  }
}

# --- passes: both
resource "huaweicloud_compute_instance" "web" {
  name       = "web"
  flavor_id  = "s6.small.1"
  image_name = "Ubuntu 24.04 server 64bit"
  admin_pass = "FAKE-password-1"
  key_pair   = "operations"

  network {
    uuid = "3c3c3c3c-0000-4000-8000-000000000000"
  }
}

# --- unknown: the key pair comes from a variable with no value
variable "key_pair" {}

resource "huaweicloud_compute_instance" "web" {
  name       = "web"
  flavor_id  = "s6.small.1"
  image_name = "Ubuntu 24.04 server 64bit"
  admin_pass = "FAKE-password-1"
  key_pair   = var.key_pair

  network {
    uuid = "3c3c3c3c-0000-4000-8000-000000000000"
  }
}
