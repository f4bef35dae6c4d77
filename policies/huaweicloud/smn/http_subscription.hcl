# --- fails: an HTTP endpoint
resource "huaweicloud_smn_subscription" "main" {
  topic_urn = "urn:smn:cn-north-4:project-id:alerts"
  protocol  = "http"
  endpoint  = "http://hooks.example.com/alerts"
}

# --- passes: an HTTPS endpoint
resource "huaweicloud_smn_subscription" "main" {
  topic_urn = "urn:smn:cn-north-4:project-id:alerts"
  protocol  = "https"
  endpoint  = "https://hooks.example.com/alerts"
}
