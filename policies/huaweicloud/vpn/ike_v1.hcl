# --- fails: version 1
variable "psk" {}

resource "huaweicloud_vpn_connection" "office" {
  name                = "office"
  gateway_id          = "4d4d4d4d-0000-4000-8000-000000000000"
  gateway_ip          = "5e5e5e5e-0000-4000-8000-000000000000"
  customer_gateway_id = "6f6f6f6f-0000-4000-8000-000000000000"
  vpn_type            = "bgp"
  psk                 = var.psk

  ikepolicy {
    ike_version = "v1"
  }
}

# --- passes: version 2 is the default
variable "psk" {}

resource "huaweicloud_vpn_connection" "office" {
  name                = "office"
  gateway_id          = "4d4d4d4d-0000-4000-8000-000000000000"
  gateway_ip          = "5e5e5e5e-0000-4000-8000-000000000000"
  customer_gateway_id = "6f6f6f6f-0000-4000-8000-000000000000"
  vpn_type            = "bgp"
  psk                 = var.psk
}
