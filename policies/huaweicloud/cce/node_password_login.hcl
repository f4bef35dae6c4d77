# --- fails: the pool uses a password
resource "random_password" "main" {
  length = 24
}

resource "huaweicloud_cce_node_pool" "main" {
  name               = "workers"
  initial_node_count = 3
  cluster_id         = "cluster-id"
  flavor_id          = "c7.large.2"
  password           = random_password.main.result

  root_volume {
    size       = 50
    volumetype = "SSD"
  }

  data_volumes {
    size       = 100
    volumetype = "SSD"
  }
}

# --- passes: the pool uses a key pair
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

# --- fails: a single node uses a password
resource "random_password" "main" {
  length = 24
}

resource "huaweicloud_cce_node" "main" {
  availability_zone = "cn-north-4a"
  cluster_id        = "cluster-id"
  flavor_id         = "c7.large.2"
  password          = random_password.main.result

  root_volume {
    size       = 50
    volumetype = "SSD"
  }

  data_volumes {
    size       = 100
    volumetype = "SSD"
  }
}
