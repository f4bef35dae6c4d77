# --- fails: no minimum version is set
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

# --- passes: TLS 1.2 at least
resource "huaweicloud_waf_domain" "main" {
  domain         = "shop.example.com"
  certificate_id = "certificate-id"
  tls            = "TLS v1.2"

  server {
    client_protocol = "HTTPS"
    server_protocol = "HTTP"
    address         = "192.0.2.10"
    port            = 8080
    type            = "ipv4"
  }
}

# --- fails: a dedicated domain accepts TLS 1.1
resource "huaweicloud_waf_dedicated_domain" "main" {
  domain         = "shop.example.com"
  certificate_id = "certificate-id"
  tls            = "TLS v1.1"

  server {
    client_protocol = "HTTPS"
    server_protocol = "HTTP"
    address         = "192.0.2.10"
    port            = 8080
    type            = "ipv4"
    vpc_id          = "vpc-id"
  }
}

# --- passes: the domain serves no HTTPS
resource "huaweicloud_waf_domain" "main" {
  domain = "shop.example.com"

  server {
    client_protocol = "HTTP"
    server_protocol = "HTTP"
    address         = "192.0.2.10"
    port            = 8080
    type            = "ipv4"
  }
}
