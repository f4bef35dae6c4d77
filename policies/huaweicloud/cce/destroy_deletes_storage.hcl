# --- fails: all storage goes with the cluster
resource "huaweicloud_cce_cluster" "main" {
  name                   = "apps"
  flavor_id              = "cce.s2.small"
  container_network_type = "overlay_l2"
  vpc_id                 = "vpc-id"
  subnet_id              = "subnet-id"
  delete_all             = "true"
}

# --- passes: storage is kept by default
resource "huaweicloud_cce_cluster" "main" {
  name                   = "apps"
  flavor_id              = "cce.s2.small"
  container_network_type = "overlay_l2"
  vpc_id                 = "vpc-id"
  subnet_id              = "subnet-id"
}

# --- fails: a bare boolean means the same
resource "huaweicloud_cce_cluster" "main" {
  name                   = "apps"
  flavor_id              = "cce.s2.small"
  container_network_type = "overlay_l2"
  vpc_id                 = "vpc-id"
  subnet_id              = "subnet-id"
  delete_evs             = true
}

# --- fails: an Autopilot cluster deletes its buckets
resource "huaweicloud_cce_autopilot_cluster" "main" {
  name       = "apps"
  flavor     = "cce.autopilot.cluster"
  delete_obs = "block"

  host_network {
    vpc    = "vpc-id"
    subnet = "subnet-id"
  }

  container_network {
    mode = "eni"
  }
}

# --- passes: storage is kept on request
resource "huaweicloud_cce_cluster" "main" {
  name                   = "apps"
  flavor_id              = "cce.s2.small"
  container_network_type = "overlay_l2"
  vpc_id                 = "vpc-id"
  subnet_id              = "subnet-id"
  delete_all             = "false"
}
