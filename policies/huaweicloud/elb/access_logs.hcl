# --- fails: no log tank
resource "huaweicloud_elb_loadbalancer" "front" {
  name              = "front"
  availability_zone = ["cn-north-4a"]
}

resource "huaweicloud_elb_listener" "main" {
  loadbalancer_id = huaweicloud_elb_loadbalancer.front.id
  protocol        = "HTTP"
  protocol_port   = 80
}

# --- passes: requests go to LTS
resource "huaweicloud_elb_loadbalancer" "front" {
  name              = "front"
  availability_zone = ["cn-north-4a"]
}

resource "huaweicloud_elb_listener" "main" {
  loadbalancer_id = huaweicloud_elb_loadbalancer.front.id
  protocol        = "HTTP"
  protocol_port   = 80
}

resource "huaweicloud_elb_logtank" "front" {
  loadbalancer_id = huaweicloud_elb_loadbalancer.front.id
  log_group_id    = "1a1a1a1a-0000-4000-8000-000000000000"
  log_topic_id    = "2b2b2b2b-0000-4000-8000-000000000000"
}

# --- passes: TCP has no requests to log
resource "huaweicloud_elb_loadbalancer" "front" {
  name              = "front"
  availability_zone = ["cn-north-4a"]
}

resource "huaweicloud_elb_listener" "main" {
  loadbalancer_id = huaweicloud_elb_loadbalancer.front.id
  protocol        = "TCP"
  protocol_port   = 443
}
