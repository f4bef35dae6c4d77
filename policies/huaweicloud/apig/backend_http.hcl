# --- fails: the backend uses HTTP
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

# --- passes: HTTPS is the default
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

# --- fails: a conditional backend uses HTTP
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

  web_policy {
    name             = "office"
    path             = "/orders"
    backend_address  = "canary.internal"
    request_method   = "GET"
    request_protocol = "HTTP"

    conditions {
      source = "source"
      value  = "10.0.1.0/24"
    }
  }
}
