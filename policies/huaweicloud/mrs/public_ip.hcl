# --- fails: an EIP is named by id
variable "password" {}

resource "huaweicloud_vpc_eip" "public" {
  publicip {
    type = "5_bgp"
  }

  bandwidth {
    share_type = "WHOLE"
    id         = "bandwidth-id"
  }
}

resource "huaweicloud_mapreduce_cluster" "main" {
  name               = "analytics"
  version            = "MRS 3.1.5"
  component_list     = ["Hadoop", "ZooKeeper", "Ranger"]
  manager_admin_pass = var.password
  node_key_pair      = "operations"
  availability_zone  = "cn-north-4a"
  vpc_id             = "vpc-id"
  subnet_id          = "subnet-id"
  eip_id             = huaweicloud_vpc_eip.public.id

  master_nodes {
    flavor            = "c6.4xlarge.4.linux.bigdata"
    node_number       = 2
    root_volume_type  = "SAS"
    root_volume_size  = 480
    data_volume_count = 0
  }
}

# --- passes: the cluster is private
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

# --- fails: an EIP is named by address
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
  public_ip          = "203.0.113.10"

  master_nodes {
    flavor            = "c6.4xlarge.4.linux.bigdata"
    node_number       = 2
    root_volume_type  = "SAS"
    root_volume_size  = 480
    data_volume_count = 0
  }
}
