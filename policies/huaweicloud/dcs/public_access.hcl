# --- fails: public access is turned on
resource "huaweicloud_dcs_instance_public_access" "main" {
  instance_id = "instance-id"
  elb_id      = "balancer-id"
}

# --- passes: the cache is private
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
