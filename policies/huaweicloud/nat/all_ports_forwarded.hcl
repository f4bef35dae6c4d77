# --- fails: any protocol
resource "huaweicloud_nat_dnat_rule" "inbound" {
  nat_gateway_id        = "4d4d4d4d-0000-4000-8000-000000000000"
  floating_ip_id        = "5e5e5e5e-0000-4000-8000-000000000000"
  private_ip            = "10.0.1.10"
  protocol              = "any"
  internal_service_port = 0
  external_service_port = 0
}

# --- passes: HTTPS only
resource "huaweicloud_nat_dnat_rule" "inbound" {
  nat_gateway_id        = "4d4d4d4d-0000-4000-8000-000000000000"
  floating_ip_id        = "5e5e5e5e-0000-4000-8000-000000000000"
  private_ip            = "10.0.1.10"
  protocol              = "tcp"
  internal_service_port = 443
  external_service_port = 443
}

# --- fails: the whole range
resource "huaweicloud_nat_dnat_rule" "inbound" {
  nat_gateway_id              = "4d4d4d4d-0000-4000-8000-000000000000"
  floating_ip_id              = "5e5e5e5e-0000-4000-8000-000000000000"
  private_ip                  = "10.0.1.10"
  protocol                    = "tcp"
  internal_service_port_range = "1-65535"
  external_service_port_range = "1-65535"
}
