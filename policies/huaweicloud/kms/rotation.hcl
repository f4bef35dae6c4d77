# --- fails: rotation is left off
resource "huaweicloud_kms_key" "main" {
  key_alias = "orders"
}

# --- passes: rotation is on
resource "huaweicloud_kms_key" "main" {
  key_alias        = "orders"
  rotation_enabled = true
}

# --- passes: an asymmetric key cannot rotate
resource "huaweicloud_kms_key" "main" {
  key_alias     = "orders"
  key_algorithm = "RSA_3072"
}

# --- passes: imported material cannot rotate
resource "huaweicloud_kms_key" "main" {
  key_alias = "orders"
  origin    = "external"
}

# --- passes: a key in a dedicated keystore cannot rotate
variable "certificate" {}

resource "huaweicloud_kms_dedicated_keystore" "main" {
  alias          = "payments"
  hsm_cluster_id = "cluster-id"
  hsm_ca_cert    = var.certificate
}

resource "huaweicloud_kms_key" "main" {
  key_alias   = "orders"
  keystore_id = huaweicloud_kms_dedicated_keystore.main.id
}

# --- unknown: the algorithm has no value
variable "algorithm" {}

resource "huaweicloud_kms_key" "main" {
  key_alias     = "orders"
  key_algorithm = var.algorithm
}
