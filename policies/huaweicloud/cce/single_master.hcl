# --- fails: a single-node flavor
resource "huaweicloud_cce_cluster" "main" {
  name                   = "apps"
  container_network_type = "overlay_l2"
  vpc_id                 = "vpc-id"
  subnet_id              = "subnet-id"
  flavor_id              = "cce.s1.small"
}

# --- passes: a highly available flavor
resource "huaweicloud_cce_cluster" "main" {
  name                   = "apps"
  flavor_id              = "cce.s2.small"
  container_network_type = "overlay_l2"
  vpc_id                 = "vpc-id"
  subnet_id              = "subnet-id"
}

# --- fails: a single-node flavor of any size
variable "size" {}

resource "huaweicloud_cce_cluster" "main" {
  name                   = "apps"
  container_network_type = "overlay_l2"
  vpc_id                 = "vpc-id"
  subnet_id              = "subnet-id"
  flavor_id              = "cce.s1.${var.size}"
}
