# --- fails: MySQL on a public balancer
resource "huaweicloud_elb_loadbalancer" "front" {
  name                  = "front"
  availability_zone     = ["cn-north-4a"]
  iptype                = "5_bgp"
  bandwidth_charge_mode = "traffic"
  sharetype             = "PER"
  bandwidth_size        = 5
}

resource "huaweicloud_elb_listener" "main" {
  loadbalancer_id = huaweicloud_elb_loadbalancer.front.id
  protocol        = "TCP"
  protocol_port   = 3306
}

# --- passes: the balancer is private
resource "huaweicloud_elb_loadbalancer" "front" {
  name              = "front"
  availability_zone = ["cn-north-4a"]
}

resource "huaweicloud_elb_listener" "main" {
  loadbalancer_id = huaweicloud_elb_loadbalancer.front.id
  protocol        = "TCP"
  protocol_port   = 3306
}

# --- passes: a web port
resource "huaweicloud_elb_loadbalancer" "front" {
  name                  = "front"
  availability_zone     = ["cn-north-4a"]
  iptype                = "5_bgp"
  bandwidth_charge_mode = "traffic"
  sharetype             = "PER"
  bandwidth_size        = 5
}

resource "huaweicloud_elb_listener" "main" {
  loadbalancer_id = huaweicloud_elb_loadbalancer.front.id
  protocol        = "TCP"
  protocol_port   = 443
}

# --- passes: only the office is allowed
resource "huaweicloud_elb_loadbalancer" "front" {
  name                  = "front"
  availability_zone     = ["cn-north-4a"]
  iptype                = "5_bgp"
  bandwidth_charge_mode = "traffic"
  sharetype             = "PER"
  bandwidth_size        = 5
}

resource "huaweicloud_elb_ipgroup" "peers" {
  name = "peers"

  ip_list {
    ip = "192.0.2.0/24"
  }
}

resource "huaweicloud_elb_listener" "main" {
  loadbalancer_id = huaweicloud_elb_loadbalancer.front.id
  protocol        = "TCP"
  protocol_port   = 22
  access_policy   = "white"
  ip_group        = huaweicloud_elb_ipgroup.peers.id
}

# --- fails: a deny list admits everyone else
resource "huaweicloud_elb_loadbalancer" "front" {
  name                  = "front"
  availability_zone     = ["cn-north-4a"]
  iptype                = "5_bgp"
  bandwidth_charge_mode = "traffic"
  sharetype             = "PER"
  bandwidth_size        = 5
}

resource "huaweicloud_elb_ipgroup" "peers" {
  name = "peers"

  ip_list {
    ip = "192.0.2.0/24"
  }
}

resource "huaweicloud_elb_listener" "main" {
  loadbalancer_id = huaweicloud_elb_loadbalancer.front.id
  protocol        = "TCP"
  protocol_port   = 22
  access_policy   = "black"
  ip_group        = huaweicloud_elb_ipgroup.peers.id
}

# --- fails: the allow list holds the world
resource "huaweicloud_elb_loadbalancer" "front" {
  name                  = "front"
  availability_zone     = ["cn-north-4a"]
  iptype                = "5_bgp"
  bandwidth_charge_mode = "traffic"
  sharetype             = "PER"
  bandwidth_size        = 5
}

resource "huaweicloud_elb_ipgroup" "peers" {
  name = "peers"

  ip_list {
    ip = "0.0.0.0/0"
  }
}

resource "huaweicloud_elb_listener" "main" {
  loadbalancer_id = huaweicloud_elb_loadbalancer.front.id
  protocol        = "TCP"
  protocol_port   = 22
  access_policy   = "white"
  ip_group        = huaweicloud_elb_ipgroup.peers.id
}

# --- fails: the allow list is switched off
resource "huaweicloud_elb_loadbalancer" "front" {
  name                  = "front"
  availability_zone     = ["cn-north-4a"]
  iptype                = "5_bgp"
  bandwidth_charge_mode = "traffic"
  sharetype             = "PER"
  bandwidth_size        = 5
}

resource "huaweicloud_elb_ipgroup" "peers" {
  name = "peers"

  ip_list {
    ip = "192.0.2.0/24"
  }
}

resource "huaweicloud_elb_listener" "main" {
  loadbalancer_id = huaweicloud_elb_loadbalancer.front.id
  protocol        = "TCP"
  protocol_port   = 22
  access_policy   = "white"
  ip_group        = huaweicloud_elb_ipgroup.peers.id
  ip_group_enable = false
}

# --- fails: a range holds Redis, and an association makes the balancer public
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

resource "huaweicloud_elb_loadbalancer" "front" {
  name              = "front"
  availability_zone = ["cn-north-4a"]
}

resource "huaweicloud_vpc_eipv3_associate" "front" {
  publicip_id             = huaweicloud_vpc_eip.public.id
  associate_instance_type = "ELB"
  associate_instance_id   = huaweicloud_elb_loadbalancer.front.id
}

resource "huaweicloud_elb_listener" "main" {
  loadbalancer_id = huaweicloud_elb_loadbalancer.front.id
  protocol        = "TCP"

  port_ranges {
    start_port = 6000
    end_port   = 7000
  }
}

# --- fails: a shared balancer's whitelist is off by default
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

resource "huaweicloud_lb_loadbalancer" "front" {
  vip_subnet_id = "3c3c3c3c-0000-4000-8000-000000000000"
}

resource "huaweicloud_vpc_eip_associate" "public" {
  public_ip = huaweicloud_vpc_eip.public.address
  port_id   = huaweicloud_lb_loadbalancer.front.vip_port_id
}

resource "huaweicloud_lb_listener" "main" {
  loadbalancer_id = huaweicloud_lb_loadbalancer.front.id
  protocol        = "TCP"
  protocol_port   = 22
}

resource "huaweicloud_lb_whitelist" "office" {
  listener_id = huaweicloud_lb_listener.main.id
  whitelist   = "192.0.2.0/24,198.51.100.7"
}

# --- passes: the whitelist is on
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

resource "huaweicloud_lb_loadbalancer" "front" {
  vip_subnet_id = "3c3c3c3c-0000-4000-8000-000000000000"
}

resource "huaweicloud_vpc_eip_associate" "public" {
  public_ip = huaweicloud_vpc_eip.public.address
  port_id   = huaweicloud_lb_loadbalancer.front.vip_port_id
}

resource "huaweicloud_lb_listener" "main" {
  loadbalancer_id = huaweicloud_lb_loadbalancer.front.id
  protocol        = "TCP"
  protocol_port   = 22
}

resource "huaweicloud_lb_whitelist" "office" {
  listener_id      = huaweicloud_lb_listener.main.id
  whitelist        = "192.0.2.0/24,198.51.100.7"
  enable_whitelist = true
}

# --- unknown: the balancer is managed elsewhere
resource "huaweicloud_elb_listener" "main" {
  protocol        = "TCP"
  protocol_port   = 22
  loadbalancer_id = "4d4d4d4d-0000-4000-8000-000000000000"
}
