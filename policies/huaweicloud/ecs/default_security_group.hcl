# --- fails: no group is named
resource "huaweicloud_compute_instance" "web" {
  name       = "web"
  flavor_id  = "s6.small.1"
  image_name = "Ubuntu 24.04 server 64bit"

  network {
    uuid = "3c3c3c3c-0000-4000-8000-000000000000"
  }
}

# --- passes: a group of its own
resource "huaweicloud_networking_secgroup" "web" {
  name = "web"
}

resource "huaweicloud_compute_instance" "web" {
  name               = "web"
  flavor_id          = "s6.small.1"
  image_name         = "Ubuntu 24.04 server 64bit"
  security_group_ids = [huaweicloud_networking_secgroup.web.id]

  network {
    uuid = "3c3c3c3c-0000-4000-8000-000000000000"
  }
}

# --- fails: the default group by name
resource "huaweicloud_compute_instance" "web" {
  name            = "web"
  flavor_id       = "s6.small.1"
  image_name      = "Ubuntu 24.04 server 64bit"
  security_groups = ["default"]

  network {
    uuid = "3c3c3c3c-0000-4000-8000-000000000000"
  }
}
