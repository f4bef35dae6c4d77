# --- fails: safe mode is turned off
variable "password" {}

resource "huaweicloud_mapreduce_cluster" "main" {
  name               = "analytics"
  version            = "MRS 3.1.5"
  component_list     = ["Hadoop", "ZooKeeper", "Ranger"]
  manager_admin_pass = var.password
  node_key_pair      = "operations"
  availability_zone  = "cn-north-4a"
  vpc_id             = "vpc-id"
  subnet_id          = "subnet-id"
  safe_mode          = false

  master_nodes {
    flavor            = "c6.4xlarge.4.linux.bigdata"
    node_number       = 2
    root_volume_type  = "SAS"
    root_volume_size  = 480
    data_volume_count = 0
  }
}

# --- passes: safe mode is on by default
variable "password" {}

resource "huaweicloud_mapreduce_cluster" "main" {
  name               = "analytics"
  version            = "MRS 3.1.5"
  component_list     = ["Hadoop", "ZooKeeper", "Ranger"]
  manager_admin_pass = var.password
  node_key_pair      = "operations"
  availability_zone  = "cn-north-4a"
  vpc_id             = "vpc-id"
  subnet_id          = "subnet-id"

  master_nodes {
    flavor            = "c6.4xlarge.4.linux.bigdata"
    node_number       = 2
    root_volume_type  = "SAS"
    root_volume_size  = 480
    data_volume_count = 0
  }
}
