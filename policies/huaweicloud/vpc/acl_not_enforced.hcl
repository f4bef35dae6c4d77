# --- fails: no subnet
resource "huaweicloud_vpc_network_acl" "app" {
  name = "app"
}

# --- passes: it guards a subnet
resource "huaweicloud_vpc_network_acl" "app" {
  name = "app"

  associated_subnets {
    subnet_id = "3c3c3c3c-0000-4000-8000-000000000000"
  }
}

# --- fails: it is switched off
resource "huaweicloud_vpc_network_acl" "app" {
  name    = "app"
  enabled = false

  associated_subnets {
    subnet_id = "3c3c3c3c-0000-4000-8000-000000000000"
  }
}
