# --- fails: no authentication is the default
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

# --- passes: callers sign with IAM
resource "huaweicloud_apig_api" "main" {
  instance_id             = "instance-id"
  group_id                = "group-id"
  name                    = "list_orders"
  type                    = "Public"
  request_protocol        = "HTTPS"
  request_method          = "GET"
  request_path            = "/orders"
  security_authentication = "IAM"

  web {
    path            = "/orders"
    backend_address = "orders.internal"
    request_method  = "GET"
  }
}

# --- passes: a preflight request
resource "huaweicloud_apig_api" "main" {
  instance_id      = "instance-id"
  group_id         = "group-id"
  name             = "list_orders"
  type             = "Public"
  request_protocol = "HTTPS"
  request_path     = "/orders"
  request_method   = "OPTIONS"

  web {
    path            = "/orders"
    backend_address = "orders.internal"
    request_method  = "GET"
  }
}

# --- passes: a private API
resource "huaweicloud_apig_api" "main" {
  instance_id      = "instance-id"
  group_id         = "group-id"
  name             = "list_orders"
  request_protocol = "HTTPS"
  request_method   = "GET"
  request_path     = "/orders"
  type             = "Private"

  web {
    path            = "/orders"
    backend_address = "orders.internal"
    request_method  = "GET"
  }
}
