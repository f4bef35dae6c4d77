# --- fails: the script sets a password
resource "huaweicloud_compute_instance" "web" {
  name       = "web"
  flavor_id  = "s6.small.1"
  image_name = "Ubuntu 24.04 server 64bit"
  user_data  = <<-EOT
    #!/bin/sh
    export DB_PASSWORD=FAKE-password-1
  EOT

  network {
    uuid = "3c3c3c3c-0000-4000-8000-000000000000"
  }
}

# --- passes: the script fetches it
resource "huaweicloud_compute_instance" "web" {
  name       = "web"
  flavor_id  = "s6.small.1"
  image_name = "Ubuntu 24.04 server 64bit"
  user_data  = <<-EOT
    #!/bin/sh
    export DB_PASSWORD=$(fetch-secret orders)
  EOT

  network {
    uuid = "3c3c3c3c-0000-4000-8000-000000000000"
  }
}

# --- fails: base64 hides nothing
resource "huaweicloud_compute_instance" "web" {
  name       = "web"
  flavor_id  = "s6.small.1"
  image_name = "Ubuntu 24.04 server 64bit"
  user_data  = base64encode("export HW_SK=FAKE-secret-key")

  network {
    uuid = "3c3c3c3c-0000-4000-8000-000000000000"
  }
}

# --- fails: the rest of the script is not known yet
resource "huaweicloud_vpc_eip" "public" {
  publicip {
    type = "5_bgp"
  }

  bandwidth {
    name       = "public"
    share_type = "PER"
    size       = 5
  }
}

resource "huaweicloud_compute_instance" "web" {
  name       = "web"
  flavor_id  = "s6.small.1"
  image_name = "Ubuntu 24.04 server 64bit"
  user_data  = <<-EOT
    #!/bin/sh
    register ${huaweicloud_vpc_eip.public.address} --token=FAKE-token-1
  EOT

  network {
    uuid = "3c3c3c3c-0000-4000-8000-000000000000"
  }
}

# --- passes: the value is not a constant
variable "password" {}

resource "huaweicloud_compute_instance" "web" {
  name       = "web"
  flavor_id  = "s6.small.1"
  image_name = "Ubuntu 24.04 server 64bit"
  user_data  = <<-EOT
    #!/bin/sh
    export DB_PASSWORD=${var.password}
  EOT

  network {
    uuid = "3c3c3c3c-0000-4000-8000-000000000000"
  }
}

# --- fails: a scaling configuration
resource "huaweicloud_as_configuration" "web" {
  scaling_configuration_name = "web"

  instance_config {
    flavor             = "s6.small.1"
    image              = "9c9c9c9c-0000-4000-8000-000000000000"
    key_name           = "operations"
    security_group_ids = ["7a7a7a7a-0000-4000-8000-000000000000"]
    user_data          = "export API_KEY=FAKE-api-key"

    disk {
      disk_type   = "SYS"
      volume_type = "SSD"
      size        = 40
    }
  }
}
