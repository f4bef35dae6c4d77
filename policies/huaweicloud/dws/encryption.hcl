# --- fails: no key is named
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

# --- passes: a key of the stack is named
variable "password" {}

resource "huaweicloud_kms_key" "data" {
  key_alias        = "data"
  rotation_enabled = true
}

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
  kms_key_id        = huaweicloud_kms_key.data.id
}

# --- fails: the key id is empty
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
  kms_key_id        = ""
}

# --- unknown: the key comes from a variable with no value
variable "key_id" {}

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
  kms_key_id        = var.key_id
}
