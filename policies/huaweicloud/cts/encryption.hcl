# --- fails: no key
resource "huaweicloud_cts_tracker" "system" {
  bucket_name = "acme-traces"
}

# --- passes: a KMS key
resource "huaweicloud_kms_key" "main" {
  key_alias = "main"
}

resource "huaweicloud_cts_tracker" "system" {
  bucket_name = "acme-traces"
  kms_id      = huaweicloud_kms_key.main.id
}

# --- passes: no files are written
resource "huaweicloud_cts_tracker" "system" {
  lts_enabled = true
}
