# --- fails: a database password is written out
resource "huaweicloud_rds_instance" "orders" {
  name              = "orders"
  flavor            = "rds.mysql.n1.large.2"
  vpc_id            = "1a1a1a1a-0000-4000-8000-000000000000"
  subnet_id         = "3c3c3c3c-0000-4000-8000-000000000000"
  security_group_id = "7a7a7a7a-0000-4000-8000-000000000000"
  availability_zone = ["cn-north-4a"]

  volume {
    type = "CLOUDSSD"
    size = 40
  }

  db {
    type     = "MySQL"
    version  = "8.0"
    password = "FAKE-password-1"
  }
}

# --- passes: it comes from a variable with no default
variable "password" {}

resource "huaweicloud_rds_instance" "orders" {
  name              = "orders"
  flavor            = "rds.mysql.n1.large.2"
  vpc_id            = "1a1a1a1a-0000-4000-8000-000000000000"
  subnet_id         = "3c3c3c3c-0000-4000-8000-000000000000"
  security_group_id = "7a7a7a7a-0000-4000-8000-000000000000"
  availability_zone = ["cn-north-4a"]

  volume {
    type = "CLOUDSSD"
    size = 40
  }

  db {
    type     = "MySQL"
    version  = "8.0"
    password = var.password
  }
}

# --- passes: it is generated
resource "random_password" "admin" {
  length = 20
}

resource "huaweicloud_compute_instance" "web" {
  name       = "web"
  flavor_id  = "s6.small.1"
  image_name = "Ubuntu 24.04 server 64bit"
  admin_pass = random_password.admin.result

  network {
    uuid = "3c3c3c3c-0000-4000-8000-000000000000"
  }
}

# --- fails: it is reached through a local
locals {
  admin_pass = "FAKE-password-1"
}

resource "huaweicloud_compute_instance" "web" {
  name       = "web"
  flavor_id  = "s6.small.1"
  image_name = "Ubuntu 24.04 server 64bit"
  admin_pass = local.admin_pass

  network {
    uuid = "3c3c3c3c-0000-4000-8000-000000000000"
  }
}

# --- fails: a pre-shared key is written out
resource "huaweicloud_vpn_connection" "office" {
  name                = "office"
  gateway_id          = "4d4d4d4d-0000-4000-8000-000000000000"
  gateway_ip          = "5e5e5e5e-0000-4000-8000-000000000000"
  customer_gateway_id = "6f6f6f6f-0000-4000-8000-000000000000"
  vpn_type            = "bgp"
  psk                 = "FAKE-shared-key-1"
}

# --- passes: an address is sensitive but no secret
resource "huaweicloud_identity_user" "deploy" {
  name  = "deploy"
  email = "deploy@example.com"
}

# --- passes: a tag is not an argument
resource "huaweicloud_compute_instance" "web" {
  name       = "web"
  flavor_id  = "s6.small.1"
  image_name = "Ubuntu 24.04 server 64bit"
  tags       = { password = "rotated-monthly" }

  network {
    uuid = "3c3c3c3c-0000-4000-8000-000000000000"
  }
}
