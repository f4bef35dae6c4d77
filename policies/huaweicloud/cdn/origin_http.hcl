# --- fails: HTTP is the default
resource "huaweicloud_cdn_domain" "main" {
  name         = "static.example.com"
  type         = "web"
  service_area = "outside_mainland_china"

  sources {
    origin      = "origin.example.com"
    origin_type = "domain"
  }
}

# --- passes: the origin is reached over HTTPS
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

# --- passes: the protocol follows the visitor
resource "huaweicloud_cdn_domain" "main" {
  name         = "static.example.com"
  type         = "web"
  service_area = "outside_mainland_china"

  sources {
    origin      = "origin.example.com"
    origin_type = "domain"
  }

  configs {
    origin_protocol = "follow"
  }
}
