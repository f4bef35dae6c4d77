# --- fails: the cluster has an EIP
resource "huaweicloud_vpc_eip" "public" {
  publicip {
    type = "5_bgp"
  }

  bandwidth {
    share_type = "WHOLE"
    id         = "bandwidth-id"
  }
}

resource "huaweicloud_cce_cluster" "main" {
  name                   = "apps"
  flavor_id              = "cce.s2.small"
  container_network_type = "overlay_l2"
  vpc_id                 = "vpc-id"
  subnet_id              = "subnet-id"
  eip                    = huaweicloud_vpc_eip.public.address
}

# --- passes: the API server is private
resource "huaweicloud_cce_cluster" "main" {
  name                   = "apps"
  flavor_id              = "cce.s2.small"
  container_network_type = "overlay_l2"
  vpc_id                 = "vpc-id"
  subnet_id              = "subnet-id"
}

# --- fails: an Autopilot cluster has an EIP
resource "huaweicloud_cce_autopilot_cluster" "main" {
  name   = "apps"
  flavor = "cce.autopilot.cluster"
  eip_id = "eip-id"

  host_network {
    vpc    = "vpc-id"
    subnet = "subnet-id"
  }

  container_network {
    mode = "eni"
  }
}

# --- unknown: a variable with no value may be empty
variable "eip" {}

resource "huaweicloud_cce_cluster" "main" {
  name                   = "apps"
  flavor_id              = "cce.s2.small"
  container_network_type = "overlay_l2"
  vpc_id                 = "vpc-id"
  subnet_id              = "subnet-id"
  eip                    = var.eip
}
