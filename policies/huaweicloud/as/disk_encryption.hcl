# --- fails: no key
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

    disk {
      disk_type   = "DATA"
      volume_type = "SSD"
      size        = 100
    }
  }
}

# --- passes: a KMS key
resource "huaweicloud_kms_key" "main" {
  key_alias = "main"
}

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

    disk {
      disk_type   = "DATA"
      volume_type = "SSD"
      size        = 100
      kms_id      = huaweicloud_kms_key.main.id
    }
  }
}

# --- passes: only a system disk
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
