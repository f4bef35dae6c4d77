# --- fails: no snapshots are set up
resource "huaweicloud_css_cluster" "main" {
  name              = "search"
  engine_version    = "7.10.2"
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"
  security_group_id = "group-id"

  ess_node_config {
    flavor          = "ess.spec-4u8g"
    instance_number = 3
  }
}

# --- passes: snapshots are taken daily
resource "huaweicloud_css_cluster" "main" {
  name              = "search"
  engine_version    = "7.10.2"
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"
  security_group_id = "group-id"

  ess_node_config {
    flavor          = "ess.spec-4u8g"
    instance_number = 3
  }

  backup_strategy {
    start_time  = "02:00 GMT+08:00"
    bucket      = "search-snapshots"
    backup_path = "search"
    agency      = "css_obs_agency"
  }
}

# --- passes: a separate resource sets them up
resource "huaweicloud_css_cluster" "main" {
  name              = "search"
  engine_version    = "7.10.2"
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"
  security_group_id = "group-id"

  ess_node_config {
    flavor          = "ess.spec-4u8g"
    instance_number = 3
  }
}

resource "huaweicloud_css_snapshot_setting" "main" {
  cluster_id = huaweicloud_css_cluster.main.id
  bucket     = "search-snapshots"
  agency     = "css_obs_agency"
}

# --- fails: the setting is for another cluster
resource "huaweicloud_css_cluster" "main" {
  name              = "search"
  engine_version    = "7.10.2"
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"
  security_group_id = "group-id"

  ess_node_config {
    flavor          = "ess.spec-4u8g"
    instance_number = 3
  }
}

resource "huaweicloud_css_snapshot_setting" "main" {
  bucket     = "search-snapshots"
  agency     = "css_obs_agency"
  cluster_id = "other-cluster-id"
}

# --- unknown: the setting may be for this cluster
variable "cluster_id" {}

resource "huaweicloud_css_cluster" "main" {
  name              = "search"
  engine_version    = "7.10.2"
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"
  security_group_id = "group-id"

  ess_node_config {
    flavor          = "ess.spec-4u8g"
    instance_number = 3
  }
}

resource "huaweicloud_css_snapshot_setting" "main" {
  bucket     = "search-snapshots"
  agency     = "css_obs_agency"
  cluster_id = var.cluster_id
}
