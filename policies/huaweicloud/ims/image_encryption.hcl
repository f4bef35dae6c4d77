# --- fails: no key
resource "huaweicloud_ims_obs_system_image" "base" {
  name      = "base"
  image_url = "acme-images:base.qcow2"
  min_disk  = 40
}

# --- passes: a KMS key
resource "huaweicloud_kms_key" "main" {
  key_alias = "main"
}

resource "huaweicloud_ims_obs_system_image" "base" {
  name      = "base"
  image_url = "acme-images:base.qcow2"
  min_disk  = 40
  cmk_id    = huaweicloud_kms_key.main.id
}

# --- fails: a data image with no key
resource "huaweicloud_ims_obs_data_image" "seed" {
  name      = "seed"
  image_url = "acme-images:seed.qcow2"
  min_disk  = 40
}
