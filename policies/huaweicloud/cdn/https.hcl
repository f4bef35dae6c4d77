# --- fails: HTTPS is left off
resource "huaweicloud_cdn_domain" "main" {
  name         = "static.example.com"
  type         = "web"
  service_area = "outside_mainland_china"

  sources {
    origin      = "origin.example.com"
    origin_type = "domain"
  }
}

# --- passes: HTTPS is on
resource "huaweicloud_cdn_domain" "main" {
  name         = "static.example.com"
  type         = "web"
  service_area = "outside_mainland_china"

  sources {
    origin      = "origin.example.com"
    origin_type = "domain"
  }

  configs {
    https_settings {
      https_enabled      = true
      certificate_source = 2
      certificate_name   = "static"
      scm_certificate_id = "certificate-id"
    }
  }
}

# --- fails: only the origin is reached over HTTPS
resource "huaweicloud_cdn_domain" "main" {
  name         = "static.example.com"
  type         = "web"
  service_area = "outside_mainland_china"

  sources {
    origin      = "origin.example.com"
    origin_type = "domain"
  }

  configs {
    origin_protocol = "https"
  }
}
