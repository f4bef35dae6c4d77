# --- fails: the server gets an EIP
resource "huaweicloud_compute_instance" "web" {
  name       = "web"
  flavor_id  = "s6.small.1"
  image_name = "Ubuntu 24.04 server 64bit"
  eip_type   = "5_bgp"

  network {
    uuid = "3c3c3c3c-0000-4000-8000-000000000000"
  }

  bandwidth {
    share_type = "PER"
    size       = 5
  }
}

# --- passes: a private server
resource "huaweicloud_compute_instance" "web" {
  name       = "web"
  flavor_id  = "s6.small.1"
  image_name = "Ubuntu 24.04 server 64bit"

  network {
    uuid = "3c3c3c3c-0000-4000-8000-000000000000"
  }
}

# --- fails: it names an EIP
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

# --- fails: an association binds one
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

  network {
    uuid = "3c3c3c3c-0000-4000-8000-000000000000"
  }
}

resource "huaweicloud_compute_eip_associate" "web" {
  public_ip   = huaweicloud_vpc_eip.public.address
  instance_id = huaweicloud_compute_instance.web.id
}

# --- fails: an EIP is bound to its port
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

  network {
    uuid = "3c3c3c3c-0000-4000-8000-000000000000"
  }
}

resource "huaweicloud_vpc_eip_associate" "public" {
  public_ip = huaweicloud_vpc_eip.public.address
  port_id   = huaweicloud_compute_instance.web.network[0].port
}

# --- passes: the EIP is for a load balancer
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

  network {
    uuid = "3c3c3c3c-0000-4000-8000-000000000000"
  }
}

resource "huaweicloud_lb_loadbalancer" "front" {
  vip_subnet_id = "3c3c3c3c-0000-4000-8000-000000000000"
}

resource "huaweicloud_vpc_eip_associate" "public" {
  public_ip = huaweicloud_vpc_eip.public.address
  port_id   = huaweicloud_lb_loadbalancer.front.vip_port_id
}
