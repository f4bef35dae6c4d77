# --- fails: observation is the default
resource "huaweicloud_cfw_firewall" "main" {
  name = "border"

  flavor {
    version = "Professional"
  }
}

# --- passes: intrusions are blocked
resource "huaweicloud_cfw_firewall" "main" {
  name                = "border"
  ips_protection_mode = 2

  flavor {
    version = "Professional"
  }
}
