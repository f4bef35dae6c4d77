# --- fails: TLS 1.1 is on by default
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

# --- passes: TLS 1.2 and 1.3 only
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
      tls_version        = "TLSv1.2,TLSv1.3"
    }
  }
}

# --- fails: TLS 1.0 is listed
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
      tls_version        = "TLSv1.0,TLSv1.1,TLSv1.2"
    }
  }
}

# --- passes: the domain serves no HTTPS
resource "huaweicloud_cdn_domain" "main" {
  name         = "static.example.com"
  type         = "web"
  service_area = "outside_mainland_china"

  sources {
    origin      = "origin.example.com"
    origin_type = "domain"
  }
}

# --- unknown: the versions have no value
variable "versions" {}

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
      tls_version        = var.versions
    }
  }
}
