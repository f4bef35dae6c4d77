# --- fails: a variable is given a password
resource "huaweicloud_rfs_stack" "app" {
  name         = "app"
  template_uri = "https://acme-templates.example.com/app.zip"
  vars_body    = <<-EOT
    db_password = "FAKE-password-1"
  EOT
}

# --- passes: it is given the name of a secret
resource "huaweicloud_rfs_stack" "app" {
  name         = "app"
  template_uri = "https://acme-templates.example.com/app.zip"
  vars_body    = <<-EOT
    db_secret_name = "orders-database"
  EOT
}

# --- passes: the value is not a constant
variable "password" {}

resource "huaweicloud_rfs_stack" "app" {
  name         = "app"
  template_uri = "https://acme-templates.example.com/app.zip"
  vars_body    = <<-EOT
    db_password = "${var.password}"
  EOT
}

# --- passes: the template refers to a variable
resource "huaweicloud_rfs_stack" "app" {
  name          = "app"
  template_body = <<-EOT
    variable "key" {}
    provider "huaweicloud" {
      secret_key = var.key
    }
  EOT
}

# --- fails: a JSON template holds a key
resource "huaweicloud_rfs_stack" "app" {
  name          = "app"
  template_body = jsonencode({ provider = { huaweicloud = { secret_key = "FAKE-SECRET-KEY" } } })
}
