# --- fails: nothing refers to it
resource "huaweicloud_vpc_eip" "public" {
  publicip {
    type = "5_bgp"
  }

  bandwidth {
    name       = "public"
    share_type = "PER"
    size       = 5
  }
}

# --- passes: a server uses it
resource "huaweicloud_vpc_eip" "public" {
  publicip {
    type = "5_bgp"
  }

  bandwidth {
    name       = "public"
    share_type = "PER"
    size       = 5
  }
}

resource "huaweicloud_compute_instance" "web" {
  name       = "web"
  flavor_id  = "s6.small.1"
  image_name = "Ubuntu 24.04 server 64bit"
  eip_id     = huaweicloud_vpc_eip.public.id

  network {
    uuid = "3c3c3c3c-0000-4000-8000-000000000000"
  }
}

# --- passes: it is handed to another stack
resource "huaweicloud_vpc_eip" "public" {
  publicip {
    type = "5_bgp"
  }

  bandwidth {
    name       = "public"
    share_type = "PER"
    size       = 5
  }
}

output "address" {
  value = huaweicloud_vpc_eip.public.address
}
