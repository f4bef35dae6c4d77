# --- fails: with no options, every protection is off
resource "huaweicloud_waf_policy" "main" {
  name = "shop"
}

# --- passes: basic protection is on
resource "huaweicloud_waf_policy" "main" {
  name = "shop"

  options {
    basic_web_protection = true
    general_check        = true
  }
}

# --- fails: only another protection is on
resource "huaweicloud_waf_policy" "main" {
  name = "shop"

  options {
    cc_attack_protection = true
  }
}

# --- unknown: a variable with no value decides
variable "enabled" {}

resource "huaweicloud_waf_policy" "main" {
  name = "shop"

  options {
    basic_web_protection = var.enabled
  }
}
