# --- fails: there is no backup policy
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

# --- passes: backups are scheduled
resource "huaweicloud_dcs_instance" "main" {
  name               = "cache"
  engine             = "Redis"
  engine_version     = "6.0"
  flavor             = "redis.ha.xu1.large.r2.4"
  capacity           = 4
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  subnet_id          = "subnet-id"

  backup_policy {
    backup_type = "auto"
    save_days   = 7
    backup_at   = [1, 3, 5]
    begin_at    = "02:00-03:00"
  }
}

# --- passes: a single node cannot be backed up
resource "huaweicloud_dcs_instance" "main" {
  name               = "cache"
  engine             = "Redis"
  engine_version     = "6.0"
  capacity           = 4
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  subnet_id          = "subnet-id"
  flavor             = "redis.single.xu1.large.4"
}

# --- fails: a replicated flavor is looked up
data "huaweicloud_dcs_flavors" "main" {
  cache_mode = "ha"
  capacity   = 4
}

resource "huaweicloud_dcs_instance" "main" {
  name               = "cache"
  engine             = "Redis"
  engine_version     = "6.0"
  capacity           = 4
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  subnet_id          = "subnet-id"
  flavor             = data.huaweicloud_dcs_flavors.main.flavors[0].name
}

# --- passes: a single-node flavor is looked up
data "huaweicloud_dcs_flavors" "main" {
  cache_mode = "single"
  capacity   = 4
}

resource "huaweicloud_dcs_instance" "main" {
  name               = "cache"
  engine             = "Redis"
  engine_version     = "6.0"
  capacity           = 4
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  subnet_id          = "subnet-id"
  flavor             = data.huaweicloud_dcs_flavors.main.flavors[0].name
}

# --- unknown: the flavor may be a single node
variable "flavor" {}

resource "huaweicloud_dcs_instance" "main" {
  name               = "cache"
  engine             = "Redis"
  engine_version     = "6.0"
  capacity           = 4
  availability_zones = ["cn-north-4a"]
  vpc_id             = "vpc-id"
  subnet_id          = "subnet-id"
  flavor             = var.flavor
}
