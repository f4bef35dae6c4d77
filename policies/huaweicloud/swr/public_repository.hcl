# --- fails: the repository is public
resource "huaweicloud_swr_repository" "main" {
  organization = "shop"
  name         = "checkout"
  is_public    = true
}

# --- passes: a repository is private by default
resource "huaweicloud_swr_repository" "main" {
  organization = "shop"
  name         = "checkout"
}

# --- fails: the namespace is public
resource "huaweicloud_swr_enterprise_namespace" "main" {
  instance_id = "instance-id"
  name        = "shop"

  metadata {
    public = true
  }
}

# --- passes: the namespace is private
resource "huaweicloud_swr_enterprise_namespace" "main" {
  instance_id = "instance-id"
  name        = "shop"

  metadata {
    public = "false"
  }
}
