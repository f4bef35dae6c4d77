# --- fails: the default policy allows TLS 1.0
resource "huaweicloud_elb_loadbalancer" "front" {
  name              = "front"
  availability_zone = ["cn-north-4a"]
}

resource "huaweicloud_elb_listener" "main" {
  loadbalancer_id    = huaweicloud_elb_loadbalancer.front.id
  protocol           = "HTTPS"
  protocol_port      = 443
  server_certificate = "8b8b8b8b-0000-4000-8000-000000000000"
}

# --- passes: TLS 1.2 only
resource "huaweicloud_elb_loadbalancer" "front" {
  name              = "front"
  availability_zone = ["cn-north-4a"]
}

resource "huaweicloud_elb_listener" "main" {
  loadbalancer_id    = huaweicloud_elb_loadbalancer.front.id
  protocol           = "HTTPS"
  protocol_port      = 443
  server_certificate = "8b8b8b8b-0000-4000-8000-000000000000"
  tls_ciphers_policy = "tls-1-2-strict"
}

# --- fails: adding 1.3 does not remove 1.0
resource "huaweicloud_elb_loadbalancer" "front" {
  name              = "front"
  availability_zone = ["cn-north-4a"]
}

resource "huaweicloud_elb_listener" "main" {
  loadbalancer_id    = huaweicloud_elb_loadbalancer.front.id
  protocol           = "HTTPS"
  protocol_port      = 443
  server_certificate = "8b8b8b8b-0000-4000-8000-000000000000"
  tls_ciphers_policy = "tls-1-0-with-1-3"
}

# --- passes: a custom policy overrides the default
resource "huaweicloud_elb_loadbalancer" "front" {
  name              = "front"
  availability_zone = ["cn-north-4a"]
}

resource "huaweicloud_elb_security_policy" "custom" {
  protocols = ["TLSv1.2", "TLSv1.3"]
  ciphers   = ["ECDHE-RSA-AES256-GCM-SHA384"]
}

resource "huaweicloud_elb_listener" "main" {
  loadbalancer_id    = huaweicloud_elb_loadbalancer.front.id
  protocol           = "HTTPS"
  protocol_port      = 443
  server_certificate = "8b8b8b8b-0000-4000-8000-000000000000"
  security_policy_id = huaweicloud_elb_security_policy.custom.id
}

# --- fails: a custom policy allows 1.1
resource "huaweicloud_elb_security_policy" "custom" {
  protocols = ["TLSv1.1", "TLSv1.2"]
  ciphers   = ["ECDHE-RSA-AES256-GCM-SHA384"]
}
