# --- fails: any client writes as root
resource "huaweicloud_sfs_turbo_perm_rule" "main" {
  share_id  = "share-id"
  ip_cidr   = "*"
  rw_type   = "rw"
  user_type = "no_root_squash"
}

# --- passes: one subnet writes as root
resource "huaweicloud_sfs_turbo_perm_rule" "main" {
  share_id  = "share-id"
  rw_type   = "rw"
  user_type = "no_root_squash"
  ip_cidr   = "10.0.1.0/24"
}

# --- passes: root is squashed
resource "huaweicloud_sfs_turbo_perm_rule" "main" {
  share_id  = "share-id"
  ip_cidr   = "*"
  rw_type   = "rw"
  user_type = "root_squash"
}

# --- passes: access is read-only
resource "huaweicloud_sfs_turbo_perm_rule" "main" {
  share_id  = "share-id"
  ip_cidr   = "*"
  user_type = "no_root_squash"
  rw_type   = "ro"
}
