# --- fails: SSH behind another port
resource "huaweicloud_nat_dnat_rule" "inbound" {
  nat_gateway_id        = "4d4d4d4d-0000-4000-8000-000000000000"
  floating_ip_id        = "5e5e5e5e-0000-4000-8000-000000000000"
  private_ip            = "10.0.1.10"
  protocol              = "tcp"
  internal_service_port = 22
  external_service_port = 2222
}

# --- passes: HTTPS
resource "huaweicloud_nat_dnat_rule" "inbound" {
  nat_gateway_id        = "4d4d4d4d-0000-4000-8000-000000000000"
  floating_ip_id        = "5e5e5e5e-0000-4000-8000-000000000000"
  private_ip            = "10.0.1.10"
  protocol              = "tcp"
  internal_service_port = 443
  external_service_port = 443
}

# --- passes: only the external port looks like SSH
resource "huaweicloud_nat_dnat_rule" "inbound" {
  nat_gateway_id        = "4d4d4d4d-0000-4000-8000-000000000000"
  floating_ip_id        = "5e5e5e5e-0000-4000-8000-000000000000"
  private_ip            = "10.0.1.10"
  protocol              = "tcp"
  internal_service_port = 8080
  external_service_port = 22
}

# --- fails: a range holds MySQL
resource "huaweicloud_nat_dnat_rule" "inbound" {
  nat_gateway_id              = "4d4d4d4d-0000-4000-8000-000000000000"
  floating_ip_id              = "5e5e5e5e-0000-4000-8000-000000000000"
  private_ip                  = "10.0.1.10"
  protocol                    = "tcp"
  internal_service_port_range = "3300-3310"
  external_service_port_range = "4300-4310"
}

# --- passes: the whole range has its own rule
resource "huaweicloud_nat_dnat_rule" "inbound" {
  nat_gateway_id              = "4d4d4d4d-0000-4000-8000-000000000000"
  floating_ip_id              = "5e5e5e5e-0000-4000-8000-000000000000"
  private_ip                  = "10.0.1.10"
  protocol                    = "tcp"
  internal_service_port_range = "1-65535"
  external_service_port_range = "1-65535"
}
