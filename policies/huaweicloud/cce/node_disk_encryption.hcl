# --- fails: the data disk has no key
resource "huaweicloud_cce_node_pool" "main" {
  name               = "workers"
  initial_node_count = 3
  cluster_id         = "cluster-id"
  flavor_id          = "c7.large.2"
  key_pair           = "operations"

  root_volume {
    size       = 50
    volumetype = "SSD"
  }

  data_volumes {
    size       = 100
    volumetype = "SSD"
  }
}

# --- passes: the data disk has a key
resource "huaweicloud_kms_key" "data" {
  key_alias        = "data"
  rotation_enabled = true
}

resource "huaweicloud_cce_node_pool" "main" {
  name               = "workers"
  initial_node_count = 3
  cluster_id         = "cluster-id"
  flavor_id          = "c7.large.2"
  key_pair           = "operations"

  root_volume {
    size       = 50
    volumetype = "SSD"
  }

  data_volumes {
    size       = 100
    volumetype = "SSD"
    kms_key_id = huaweicloud_kms_key.data.id
  }
}

# --- fails: a plain disk beside one whose key is unknown
variable "key_id" {}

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
    kms_key_id = var.key_id
  }

  data_volumes {
    size       = 100
    volumetype = "SSD"
  }
}
