# --- fails: no logs are collected
resource "huaweicloud_cce_cluster" "main" {
  name                   = "apps"
  flavor_id              = "cce.s2.small"
  container_network_type = "overlay_l2"
  vpc_id                 = "vpc-id"
  subnet_id              = "subnet-id"
}

# --- passes: the audit log is collected
resource "huaweicloud_cce_cluster" "main" {
  name                   = "apps"
  flavor_id              = "cce.s2.small"
  container_network_type = "overlay_l2"
  vpc_id                 = "vpc-id"
  subnet_id              = "subnet-id"
}

resource "huaweicloud_cce_cluster_log_config" "main" {
  cluster_id = huaweicloud_cce_cluster.main.id

  log_configs {
    name   = "audit"
    enable = true
  }
}

# --- fails: only another log is collected
resource "huaweicloud_cce_cluster" "main" {
  name                   = "apps"
  flavor_id              = "cce.s2.small"
  container_network_type = "overlay_l2"
  vpc_id                 = "vpc-id"
  subnet_id              = "subnet-id"
}

resource "huaweicloud_cce_cluster_log_config" "main" {
  cluster_id = huaweicloud_cce_cluster.main.id

  log_configs {
    name   = "audit"
    enable = false
  }

  log_configs {
    name   = "kube-apiserver"
    enable = true
  }
}

# --- unknown: a variable with no value decides
variable "audit" {}

resource "huaweicloud_cce_cluster" "main" {
  name                   = "apps"
  flavor_id              = "cce.s2.small"
  container_network_type = "overlay_l2"
  vpc_id                 = "vpc-id"
  subnet_id              = "subnet-id"
}

resource "huaweicloud_cce_cluster_log_config" "main" {
  cluster_id = huaweicloud_cce_cluster.main.id

  log_configs {
    name   = "audit"
    enable = var.audit
  }
}
