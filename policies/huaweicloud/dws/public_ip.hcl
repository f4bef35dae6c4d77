# --- fails: an EIP is assigned
variable "password" {}

resource "huaweicloud_dws_cluster" "main" {
  name              = "warehouse"
  version           = "8.2.1"
  node_type         = "dws.m3.xlarge"
  number_of_node    = 3
  number_of_cn      = 3
  user_name         = "dbadmin"
  user_pwd          = var.password
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  network_id        = "subnet-id"
  security_group_id = "group-id"

  public_ip {
    public_bind_type = "auto_assign"
  }
}

# --- passes: the cluster is private by default
variable "password" {}

resource "huaweicloud_dws_cluster" "main" {
  name              = "warehouse"
  version           = "8.2.1"
  node_type         = "dws.m3.xlarge"
  number_of_node    = 3
  number_of_cn      = 3
  user_name         = "dbadmin"
  user_pwd          = var.password
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  network_id        = "subnet-id"
  security_group_id = "group-id"
}

# --- passes: an EIP is declined
variable "password" {}

resource "huaweicloud_dws_cluster" "main" {
  name              = "warehouse"
  version           = "8.2.1"
  node_type         = "dws.m3.xlarge"
  number_of_node    = 3
  number_of_cn      = 3
  user_name         = "dbadmin"
  user_pwd          = var.password
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  network_id        = "subnet-id"
  security_group_id = "group-id"

  public_ip {
    public_bind_type = "not_use"
  }
}

# --- fails: an association binds an EIP
resource "huaweicloud_dws_cluster_eip_associate" "main" {
  cluster_id = "cluster-id"
  eip_id     = "eip-id"
}
