# --- fails: SHA-1 and 3DES
variable "psk" {}

resource "huaweicloud_vpn_connection" "office" {
  name                = "office"
  gateway_id          = "4d4d4d4d-0000-4000-8000-000000000000"
  gateway_ip          = "5e5e5e5e-0000-4000-8000-000000000000"
  customer_gateway_id = "6f6f6f6f-0000-4000-8000-000000000000"
  vpn_type            = "bgp"
  psk                 = var.psk

  ikepolicy {
    authentication_algorithm = "sha1"
    encryption_algorithm     = "3des"
  }
}

# --- passes: the defaults
variable "psk" {}

resource "huaweicloud_vpn_connection" "office" {
  name                = "office"
  gateway_id          = "4d4d4d4d-0000-4000-8000-000000000000"
  gateway_ip          = "5e5e5e5e-0000-4000-8000-000000000000"
  customer_gateway_id = "6f6f6f6f-0000-4000-8000-000000000000"
  vpn_type            = "bgp"
  psk                 = var.psk
}

# --- fails: no forward secrecy
variable "psk" {}

resource "huaweicloud_vpn_connection" "office" {
  name                = "office"
  gateway_id          = "4d4d4d4d-0000-4000-8000-000000000000"
  gateway_ip          = "5e5e5e5e-0000-4000-8000-000000000000"
  customer_gateway_id = "6f6f6f6f-0000-4000-8000-000000000000"
  vpn_type            = "bgp"
  psk                 = var.psk

  ipsecpolicy {
    pfs = "disable"
  }
}

# --- passes: group 15 is not group 1
variable "psk" {}

resource "huaweicloud_vpn_connection" "office" {
  name                = "office"
  gateway_id          = "4d4d4d4d-0000-4000-8000-000000000000"
  gateway_ip          = "5e5e5e5e-0000-4000-8000-000000000000"
  customer_gateway_id = "6f6f6f6f-0000-4000-8000-000000000000"
  vpn_type            = "bgp"
  psk                 = var.psk

  ikepolicy {
    dh_group = "group15"
  }
}
