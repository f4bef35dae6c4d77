# --- fails: one zone is the default
variable "password" {}

resource "huaweicloud_taurusdb_instance" "main" {
  name      = "orders"
  flavor    = "gaussdb.mysql.large.x86.4"
  password  = var.password
  vpc_id    = "vpc-id"
  subnet_id = "subnet-id"
}

# --- passes: nodes are spread over zones
variable "password" {}

resource "huaweicloud_taurusdb_instance" "main" {
  name                     = "orders"
  flavor                   = "gaussdb.mysql.large.x86.4"
  password                 = var.password
  vpc_id                   = "vpc-id"
  subnet_id                = "subnet-id"
  availability_zone_mode   = "multi"
  master_availability_zone = "cn-north-4a"
}
