# --- fails: protection is suspended by default
resource "huaweicloud_waf_domain" "main" {
  domain         = "shop.example.com"
  certificate_id = "certificate-id"

  server {
    client_protocol = "HTTPS"
    server_protocol = "HTTP"
    address         = "192.0.2.10"
    port            = 8080
    type            = "ipv4"
  }
}

# --- passes: protection is on
resource "huaweicloud_waf_domain" "main" {
  domain         = "shop.example.com"
  certificate_id = "certificate-id"
  protect_status = 1

  server {
    client_protocol = "HTTPS"
    server_protocol = "HTTP"
    address         = "192.0.2.10"
    port            = 8080
    type            = "ipv4"
  }
}

# --- fails: a dedicated domain is suspended
resource "huaweicloud_waf_dedicated_domain" "main" {
  domain         = "shop.example.com"
  certificate_id = "certificate-id"
  protect_status = 0

  server {
    client_protocol = "HTTPS"
    server_protocol = "HTTP"
    address         = "192.0.2.10"
    port            = 8080
    type            = "ipv4"
    vpc_id          = "vpc-id"
  }
}
