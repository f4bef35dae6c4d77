# --- fails: the defaults stay
resource "huaweicloud_networking_secgroup" "app" {
  name = "app"
}

# --- passes: the defaults are deleted
resource "huaweicloud_networking_secgroup" "app" {
  name                 = "app"
  delete_default_rules = true
}
