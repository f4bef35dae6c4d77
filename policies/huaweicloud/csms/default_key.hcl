# --- fails: no key is named
variable "password" {}

resource "huaweicloud_csms_secret" "main" {
  name        = "database"
  secret_text = var.password
}

# --- passes: a key of the stack is named
variable "password" {}

resource "huaweicloud_kms_key" "data" {
  key_alias        = "data"
  rotation_enabled = true
}

resource "huaweicloud_csms_secret" "main" {
  name        = "database"
  secret_text = var.password
  kms_key_id  = huaweicloud_kms_key.data.id
}

# --- fails: the key id is empty
variable "password" {}

resource "huaweicloud_csms_secret" "main" {
  name        = "database"
  secret_text = var.password
  kms_key_id  = ""
}

# --- unknown: the key comes from a variable with no value
variable "key_id" {}

variable "password" {}

resource "huaweicloud_csms_secret" "main" {
  name        = "database"
  secret_text = var.password
  kms_key_id  = var.key_id
}
