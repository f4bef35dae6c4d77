# --- fails: an EIP is bound
resource "huaweicloud_vpc_eip" "public" {
  publicip {
    type = "5_bgp"
  }

  bandwidth {
    share_type = "WHOLE"
    id         = "bandwidth-id"
  }
}

resource "huaweicloud_cce_node" "main" {
  availability_zone = "cn-north-4a"
  cluster_id        = "cluster-id"
  flavor_id         = "c7.large.2"
  key_pair          = "operations"
  eip_id            = huaweicloud_vpc_eip.public.id

  root_volume {
    size       = 50
    volumetype = "SSD"
  }

  data_volumes {
    size       = 100
    volumetype = "SSD"
  }
}

# --- passes: the node is private
resource "huaweicloud_cce_node" "main" {
  availability_zone = "cn-north-4a"
  cluster_id        = "cluster-id"
  flavor_id         = "c7.large.2"
  key_pair          = "operations"

  root_volume {
    size       = 50
    volumetype = "SSD"
  }

  data_volumes {
    size       = 100
    volumetype = "SSD"
  }
}

# --- fails: an EIP is created with the node
resource "huaweicloud_cce_node" "main" {
  availability_zone     = "cn-north-4a"
  cluster_id            = "cluster-id"
  flavor_id             = "c7.large.2"
  key_pair              = "operations"
  iptype                = "5_bgp"
  sharetype             = "PER"
  bandwidth_charge_mode = "traffic"
  bandwidth_size        = 5

  root_volume {
    size       = 50
    volumetype = "SSD"
  }

  data_volumes {
    size       = 100
    volumetype = "SSD"
  }
}
