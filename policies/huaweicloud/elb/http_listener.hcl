# --- fails: HTTP is served
resource "huaweicloud_elb_loadbalancer" "front" {
  name              = "front"
  availability_zone = ["cn-north-4a"]
}

resource "huaweicloud_elb_listener" "main" {
  loadbalancer_id = huaweicloud_elb_loadbalancer.front.id
  protocol        = "HTTP"
  protocol_port   = 80
}

# --- passes: HTTP is redirected to an HTTPS listener
resource "huaweicloud_elb_loadbalancer" "front" {
  name              = "front"
  availability_zone = ["cn-north-4a"]
}

resource "huaweicloud_elb_listener" "main" {
  loadbalancer_id = huaweicloud_elb_loadbalancer.front.id
  protocol        = "HTTP"
  protocol_port   = 80
}

resource "huaweicloud_elb_listener" "secure" {
  loadbalancer_id    = huaweicloud_elb_loadbalancer.front.id
  protocol           = "HTTPS"
  protocol_port      = 443
  server_certificate = "8b8b8b8b-0000-4000-8000-000000000000"
}

resource "huaweicloud_elb_l7policy" "redirect" {
  listener_id          = huaweicloud_elb_listener.main.id
  action               = "REDIRECT_TO_LISTENER"
  redirect_listener_id = huaweicloud_elb_listener.secure.id
}

# --- passes: it is redirected to an HTTPS URL
resource "huaweicloud_elb_loadbalancer" "front" {
  name              = "front"
  availability_zone = ["cn-north-4a"]
}

resource "huaweicloud_elb_listener" "main" {
  loadbalancer_id = huaweicloud_elb_loadbalancer.front.id
  protocol        = "HTTP"
  protocol_port   = 80
}

resource "huaweicloud_elb_l7policy" "redirect" {
  listener_id = huaweicloud_elb_listener.main.id
  action      = "REDIRECT_TO_URL"

  redirect_url_config {
    status_code = "301"
    host        = "www.example.com"
    protocol    = "HTTPS"
  }
}

# --- fails: it is redirected to an HTTP URL
resource "huaweicloud_elb_loadbalancer" "front" {
  name              = "front"
  availability_zone = ["cn-north-4a"]
}

resource "huaweicloud_elb_listener" "main" {
  loadbalancer_id = huaweicloud_elb_loadbalancer.front.id
  protocol        = "HTTP"
  protocol_port   = 80
}

resource "huaweicloud_elb_l7policy" "redirect" {
  listener_id = huaweicloud_elb_listener.main.id
  action      = "REDIRECT_TO_URL"

  redirect_url_config {
    status_code = "301"
    host        = "www.example.com"
    protocol    = "HTTP"
  }
}

# --- fails: a shared balancer serves HTTP
resource "huaweicloud_lb_loadbalancer" "front" {
  vip_subnet_id = "3c3c3c3c-0000-4000-8000-000000000000"
}

resource "huaweicloud_lb_listener" "main" {
  loadbalancer_id = huaweicloud_lb_loadbalancer.front.id
  protocol        = "HTTP"
  protocol_port   = 80
}
