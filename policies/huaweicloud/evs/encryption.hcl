# --- fails: no key
resource "huaweicloud_evs_volume" "data" {
  availability_zone = "cn-north-4a"
  volume_type       = "SSD"
  size              = 100
}

# --- passes: a KMS key
resource "huaweicloud_kms_key" "main" {
  key_alias = "main"
}

resource "huaweicloud_evs_volume" "data" {
  availability_zone = "cn-north-4a"
  volume_type       = "SSD"
  size              = 100
  kms_id            = huaweicloud_kms_key.main.id
}

# --- passes: restored from a backup
resource "huaweicloud_evs_volume" "data" {
  availability_zone = "cn-north-4a"
  volume_type       = "SSD"
  size              = 100
  backup_id         = "8b8b8b8b-0000-4000-8000-000000000000"
}

# --- unknown: the key comes from a variable with no value
variable "kms_id" {}

resource "huaweicloud_evs_volume" "data" {
  availability_zone = "cn-north-4a"
  volume_type       = "SSD"
  size              = 100
  kms_id            = var.kms_id
}
