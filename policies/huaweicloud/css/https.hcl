# --- fails: HTTPS is left off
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

# --- passes: HTTPS is on
variable "password" {}

resource "huaweicloud_css_cluster" "main" {
  name              = "search"
  engine_version    = "7.10.2"
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"
  security_group_id = "group-id"
  https_enabled     = true
  security_mode     = true
  password          = var.password

  ess_node_config {
    flavor          = "ess.spec-4u8g"
    instance_number = 3
  }
}

# --- fails: the argument is false
variable "password" {}

resource "huaweicloud_css_cluster" "main" {
  name              = "search"
  engine_version    = "7.10.2"
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"
  security_group_id = "group-id"
  https_enabled     = false
  security_mode     = true
  password          = var.password

  ess_node_config {
    flavor          = "ess.spec-4u8g"
    instance_number = 3
  }
}

# --- unknown: a variable with no value decides
variable "enabled" {}

variable "password" {}

resource "huaweicloud_css_cluster" "main" {
  name              = "search"
  engine_version    = "7.10.2"
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"
  security_group_id = "group-id"
  https_enabled     = var.enabled
  security_mode     = true
  password          = var.password

  ess_node_config {
    flavor          = "ess.spec-4u8g"
    instance_number = 3
  }
}
