# --- fails: SSL is left off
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

# --- passes: SSL is on
resource "huaweicloud_dcs_instance" "main" {
  name               = "cache"
  engine             = "Redis"
  engine_version     = "6.0"
  flavor             = "redis.ha.xu1.large.r2.4"
  capacity           = 4
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  subnet_id          = "subnet-id"
  ssl_enable         = true
}

# --- passes: Redis 5.0 has no SSL
resource "huaweicloud_dcs_instance" "main" {
  name               = "cache"
  engine             = "Redis"
  flavor             = "redis.ha.xu1.large.r2.4"
  capacity           = 4
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  subnet_id          = "subnet-id"
  engine_version     = "5.0"
}

# --- unknown: the version comes from a variable with no value
variable "redis_version" {}

resource "huaweicloud_dcs_instance" "main" {
  name               = "cache"
  engine             = "Redis"
  flavor             = "redis.ha.xu1.large.r2.4"
  capacity           = 4
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  subnet_id          = "subnet-id"
  engine_version     = var.redis_version
}
