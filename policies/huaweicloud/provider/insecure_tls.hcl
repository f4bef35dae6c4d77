# --- fails: certificates are not checked
provider "huaweicloud" {
  region   = "cn-north-4"
  insecure = true
}

# --- passes: the defaults
provider "huaweicloud" {
  region = "cn-north-4"
}

# --- fails: an endpoint without TLS
provider "huaweicloud" {
  region    = "cn-north-4"
  endpoints = { ecs = "http://ecs.example.com" }
}

# --- passes: a mock on this machine
provider "huaweicloud" {
  region    = "cn-north-4"
  auth_url  = "http://localhost:5000/v3"
  endpoints = { ecs = "http://127.0.0.1:8080/", vpc = "http://[::1]:8080" }
}
