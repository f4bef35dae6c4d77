# --- fails: no agent is installed
resource "huaweicloud_compute_instance" "main" {
  name      = "web"
  image_id  = "image-id"
  flavor_id = "c7.large.2"

  network {
    uuid = "subnet-id"
  }
}

# --- passes: the agent is installed
resource "huaweicloud_compute_instance" "main" {
  name       = "web"
  image_id   = "image-id"
  flavor_id  = "c7.large.2"
  agent_list = "ces,hss"

  network {
    uuid = "subnet-id"
  }
}

# --- fails: only the monitoring agent is installed
resource "huaweicloud_compute_instance" "main" {
  name       = "web"
  image_id   = "image-id"
  flavor_id  = "c7.large.2"
  agent_list = "ces"

  network {
    uuid = "subnet-id"
  }
}

# --- passes: a separate resource protects the server
resource "huaweicloud_compute_instance" "main" {
  name      = "web"
  image_id  = "image-id"
  flavor_id = "c7.large.2"

  network {
    uuid = "subnet-id"
  }
}

resource "huaweicloud_hss_host_protection" "main" {
  host_id       = huaweicloud_compute_instance.main.id
  version       = "hss.version.enterprise"
  charging_mode = "postPaid"
}

# --- unknown: the protection may be for this server
variable "host_id" {}

resource "huaweicloud_compute_instance" "main" {
  name      = "web"
  image_id  = "image-id"
  flavor_id = "c7.large.2"

  network {
    uuid = "subnet-id"
  }
}

resource "huaweicloud_hss_host_protection" "main" {
  version       = "hss.version.enterprise"
  charging_mode = "postPaid"
  host_id       = var.host_id
}
