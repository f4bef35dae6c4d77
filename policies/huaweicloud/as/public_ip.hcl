# --- fails: servers get an EIP
resource "huaweicloud_as_configuration" "web" {
  scaling_configuration_name = "web"

  instance_config {
    flavor             = "s6.small.1"
    image              = "9c9c9c9c-0000-4000-8000-000000000000"
    key_name           = "operations"
    security_group_ids = ["7a7a7a7a-0000-4000-8000-000000000000"]

    disk {
      disk_type   = "SYS"
      volume_type = "SSD"
      size        = 40
    }

    public_ip {
      eip {
        ip_type = "5_bgp"

        bandwidth {
          share_type    = "PER"
          charging_mode = "traffic"
          size          = 5
        }
      }
    }
  }
}

# --- passes: private servers
resource "huaweicloud_as_configuration" "web" {
  scaling_configuration_name = "web"

  instance_config {
    flavor             = "s6.small.1"
    image              = "9c9c9c9c-0000-4000-8000-000000000000"
    key_name           = "operations"
    security_group_ids = ["7a7a7a7a-0000-4000-8000-000000000000"]

    disk {
      disk_type   = "SYS"
      volume_type = "SSD"
      size        = 40
    }
  }
}
