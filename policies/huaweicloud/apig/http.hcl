# --- fails: both protocols are accepted
resource "huaweicloud_apig_api" "main" {
  instance_id      = "instance-id"
  group_id         = "group-id"
  name             = "list_orders"
  type             = "Public"
  request_method   = "GET"
  request_path     = "/orders"
  request_protocol = "BOTH"

  web {
    path            = "/orders"
    backend_address = "orders.internal"
    request_method  = "GET"
  }
}

# --- passes: HTTPS only
resource "huaweicloud_apig_api" "main" {
  instance_id      = "instance-id"
  group_id         = "group-id"
  name             = "list_orders"
  type             = "Public"
  request_protocol = "HTTPS"
  request_method   = "GET"
  request_path     = "/orders"

  web {
    path            = "/orders"
    backend_address = "orders.internal"
    request_method  = "GET"
  }
}

# --- passes: only the backend uses HTTP
resource "huaweicloud_apig_api" "main" {
  instance_id      = "instance-id"
  group_id         = "group-id"
  name             = "list_orders"
  type             = "Public"
  request_protocol = "HTTPS"
  request_method   = "GET"
  request_path     = "/orders"

  web {
    path             = "/orders"
    backend_address  = "orders.internal"
    request_method   = "GET"
    request_protocol = "HTTP"
  }
}
