# --- fails: the default is TLS 1.0
resource "google_compute_ssl_policy" "web" {
  name = "web"
}

# --- passes: the minimum is TLS 1.2
resource "google_compute_ssl_policy" "web" {
  name            = "web"
  min_tls_version = "TLS_1_2"
}

# --- fails: a modern profile still takes TLS 1.1
resource "google_compute_ssl_policy" "web" {
  name            = "web"
  profile         = "MODERN"
  min_tls_version = "TLS_1_1"
}

# --- passes: the restricted profile
resource "google_compute_ssl_policy" "web" {
  name    = "web"
  profile = "RESTRICTED"
}
