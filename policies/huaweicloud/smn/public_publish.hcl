# --- fails: everyone may publish
resource "huaweicloud_smn_topic" "main" {
  name                  = "alerts"
  users_publish_allowed = "*"
}

# --- passes: only the owner may publish by default
resource "huaweicloud_smn_topic" "main" {
  name = "alerts"
}

# --- passes: one account may publish
variable "account" {}

resource "huaweicloud_smn_topic" "main" {
  name                  = "alerts"
  users_publish_allowed = "urn:csp:iam::${var.account}:root"
}

# --- fails: the access policy admits everyone
resource "huaweicloud_smn_topic" "main" {
  name = "alerts"
}

resource "huaweicloud_smn_topic_attributes" "main" {
  topic_urn = huaweicloud_smn_topic.main.topic_urn
  name      = "access_policy"

  value = jsonencode({
    Version = "2016-09-07"
    Statement = [{
      Effect    = "Allow"
      Principal = { CSP = "*" }
      Action    = ["SMN:Publish"]
      Resource  = huaweicloud_smn_topic.main.topic_urn
    }]
  })
}

# --- passes: the access policy admits one service
resource "huaweicloud_smn_topic" "main" {
  name = "alerts"
}

resource "huaweicloud_smn_topic_attributes" "main" {
  topic_urn = huaweicloud_smn_topic.main.topic_urn
  name      = "access_policy"

  value = jsonencode({
    Version = "2016-09-07"
    Statement = [{
      Effect    = "Allow"
      Principal = { Service = ["obs"] }
      Action    = ["SMN:Publish"]
      Resource  = huaweicloud_smn_topic.main.topic_urn
    }]
  })
}
