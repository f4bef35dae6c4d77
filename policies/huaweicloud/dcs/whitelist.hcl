# --- fails: there is no whitelist
resource "huaweicloud_dcs_instance" "main" {
  name               = "cache"
  engine             = "Redis"
  engine_version     = "6.0"
  flavor             = "redis.ha.xu1.large.r2.4"
  capacity           = 4
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  subnet_id          = "subnet-id"
}

# --- passes: one subnet is listed
resource "huaweicloud_dcs_instance" "main" {
  name               = "cache"
  engine             = "Redis"
  engine_version     = "6.0"
  flavor             = "redis.ha.xu1.large.r2.4"
  capacity           = 4
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  subnet_id          = "subnet-id"

  whitelists {
    group_name = "app"
    ip_address = ["10.0.1.0/24"]
  }
}

# --- fails: the whitelist is turned off
resource "huaweicloud_dcs_instance" "main" {
  name               = "cache"
  engine             = "Redis"
  engine_version     = "6.0"
  flavor             = "redis.ha.xu1.large.r2.4"
  capacity           = 4
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  subnet_id          = "subnet-id"
  whitelist_enable   = false

  whitelists {
    group_name = "app"
    ip_address = ["10.0.1.0/24"]
  }
}

# --- fails: the whitelist admits everyone
variable "office" {}

resource "huaweicloud_dcs_instance" "main" {
  name               = "cache"
  engine             = "Redis"
  engine_version     = "6.0"
  flavor             = "redis.ha.xu1.large.r2.4"
  capacity           = 4
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  subnet_id          = "subnet-id"

  whitelists {
    group_name = "app"
    ip_address = [var.office, "0.0.0.0/0"]
  }
}

# --- passes: a security group guards an older engine
resource "huaweicloud_networking_secgroup" "main" {
  name = "cache"
}

resource "huaweicloud_dcs_instance" "main" {
  name               = "cache"
  engine             = "Redis"
  flavor             = "redis.ha.xu1.large.r2.4"
  capacity           = 4
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  subnet_id          = "subnet-id"
  engine_version     = "3.0"
  security_group_id  = huaweicloud_networking_secgroup.main.id
}
