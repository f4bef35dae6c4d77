# --- fails: public access has no whitelist
variable "password" {}

resource "huaweicloud_css_cluster" "main" {
  name              = "search"
  engine_version    = "7.10.2"
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"
  security_group_id = "group-id"
  security_mode     = true
  password          = var.password
  https_enabled     = true

  ess_node_config {
    flavor          = "ess.spec-4u8g"
    instance_number = 3
  }

  public_access {
    bandwidth         = 5
    whitelist_enabled = false
  }
}

# --- passes: only an office is admitted
variable "password" {}

resource "huaweicloud_css_cluster" "main" {
  name              = "search"
  engine_version    = "7.10.2"
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"
  security_group_id = "group-id"
  security_mode     = true
  password          = var.password
  https_enabled     = true

  ess_node_config {
    flavor          = "ess.spec-4u8g"
    instance_number = 3
  }

  public_access {
    bandwidth         = 5
    whitelist_enabled = true
    whitelist         = "203.0.113.0/24"
  }
}

# --- passes: the cluster is private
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

# --- fails: the Kibana whitelist holds the world
variable "password" {}

resource "huaweicloud_css_cluster" "main" {
  name              = "search"
  engine_version    = "7.10.2"
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"
  security_group_id = "group-id"
  security_mode     = true
  password          = var.password
  https_enabled     = true

  ess_node_config {
    flavor          = "ess.spec-4u8g"
    instance_number = 3
  }

  kibana_public_access {
    bandwidth         = 5
    whitelist_enabled = true
    whitelist         = "203.0.113.0/24, 0.0.0.0/0"
  }
}

# --- passes: one address that is not known yet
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

resource "huaweicloud_css_cluster" "main" {
  name              = "search"
  engine_version    = "7.10.2"
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"
  security_group_id = "group-id"
  security_mode     = true
  password          = var.password
  https_enabled     = true

  ess_node_config {
    flavor          = "ess.spec-4u8g"
    instance_number = 3
  }

  public_access {
    bandwidth         = 5
    whitelist_enabled = true
    whitelist         = "${huaweicloud_vpc_eip.public.address}/32,203.0.113.0/24"
  }
}

# --- unknown: an entry comes from a variable with no value
variable "office" {}

variable "password" {}

resource "huaweicloud_css_cluster" "main" {
  name              = "search"
  engine_version    = "7.10.2"
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"
  security_group_id = "group-id"
  security_mode     = true
  password          = var.password
  https_enabled     = true

  ess_node_config {
    flavor          = "ess.spec-4u8g"
    instance_number = 3
  }

  public_access {
    bandwidth         = 5
    whitelist_enabled = true
    whitelist         = "${var.office},203.0.113.0/24"
  }
}
