# --- fails: protection is left off
resource "huaweicloud_elb_loadbalancer" "front" {
  name              = "front"
  availability_zone = ["cn-north-4a"]
}

# --- passes: protection is on
resource "huaweicloud_elb_loadbalancer" "front" {
  name                       = "front"
  availability_zone          = ["cn-north-4a"]
  deletion_protection_enable = true
}
