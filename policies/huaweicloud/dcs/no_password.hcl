# --- fails: no password is set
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

# --- passes: a password is generated
resource "random_password" "main" {
  length = 24
}

resource "huaweicloud_dcs_instance" "main" {
  name               = "cache"
  engine             = "Redis"
  engine_version     = "6.0"
  flavor             = "redis.ha.xu1.large.r2.4"
  capacity           = 4
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  subnet_id          = "subnet-id"
  password           = random_password.main.result
}

# --- fails: the password is empty
resource "huaweicloud_dcs_instance" "main" {
  name               = "cache"
  engine             = "Redis"
  engine_version     = "6.0"
  flavor             = "redis.ha.xu1.large.r2.4"
  capacity           = 4
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  subnet_id          = "subnet-id"
  password           = ""
}

# --- unknown: a variable with no value may be empty
variable "password" {}

resource "huaweicloud_dcs_instance" "main" {
  name               = "cache"
  engine             = "Redis"
  engine_version     = "6.0"
  flavor             = "redis.ha.xu1.large.r2.4"
  capacity           = 4
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  subnet_id          = "subnet-id"
  password           = var.password
}
