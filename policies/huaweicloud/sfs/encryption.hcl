# --- fails: no key is named
resource "huaweicloud_sfs_turbo" "main" {
  name              = "shared"
  size              = 500
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"
  security_group_id = "group-id"
}

# --- passes: a key of the stack is named
resource "huaweicloud_kms_key" "data" {
  key_alias        = "data"
  rotation_enabled = true
}

resource "huaweicloud_sfs_turbo" "main" {
  name              = "shared"
  size              = 500
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"
  security_group_id = "group-id"
  crypt_key_id      = huaweicloud_kms_key.data.id
}

# --- passes: the file system is restored from a backup
resource "huaweicloud_sfs_turbo" "main" {
  name              = "shared"
  size              = 500
  availability_zone = "cn-north-4a"
  vpc_id            = "vpc-id"
  subnet_id         = "subnet-id"
  security_group_id = "group-id"
  backup_id         = "backup-id"
}

# --- fails: a classic file system has no key
resource "huaweicloud_sfs_file_system" "main" {
  name = "shared"
  size = 100
}

# --- passes: a classic file system has a key
resource "huaweicloud_kms_key" "data" {
  key_alias        = "data"
  rotation_enabled = true
}

resource "huaweicloud_sfs_file_system" "main" {
  name = "shared"
  size = 100

  metadata = {
    "#sfs_crypt_key_id"    = huaweicloud_kms_key.data.id
    "#sfs_crypt_domain_id" = huaweicloud_kms_key.data.domain_id
    "#sfs_crypt_alias"     = huaweicloud_kms_key.data.key_alias
  }
}
