# --- fails: anyone may call the method
resource "aws_api_gateway_method" "orders" {
  rest_api_id   = "a1b2c3d4e5"
  resource_id   = "f6g7h8"
  http_method   = "POST"
  authorization = "NONE"
}

# --- passes: requests must be signed
resource "aws_api_gateway_method" "orders" {
  rest_api_id   = "a1b2c3d4e5"
  resource_id   = "f6g7h8"
  http_method   = "POST"
  authorization = "AWS_IAM"
}

# --- passes: a key is required
resource "aws_api_gateway_method" "orders" {
  rest_api_id      = "a1b2c3d4e5"
  resource_id      = "f6g7h8"
  http_method      = "POST"
  authorization    = "NONE"
  api_key_required = true
}

# --- passes: browsers send preflight requests without credentials
resource "aws_api_gateway_method" "orders" {
  rest_api_id   = "a1b2c3d4e5"
  resource_id   = "f6g7h8"
  http_method   = "OPTIONS"
  authorization = "NONE"
}

# --- fails: a route is open by default
resource "aws_apigatewayv2_route" "orders" {
  api_id    = "a1b2c3d4e5"
  route_key = "POST /orders"
}

# --- passes: a WebSocket route cannot have an authorizer
resource "aws_apigatewayv2_route" "orders" {
  api_id    = "a1b2c3d4e5"
  route_key = "sendMessage"
}
