# --- fails: rollback is left off
resource "huaweicloud_rfs_stack" "app" {
  name         = "app"
  template_uri = "https://acme-templates.example.com/app.zip"
}

# --- passes: rollback is on
resource "huaweicloud_rfs_stack" "app" {
  name                 = "app"
  template_uri         = "https://acme-templates.example.com/app.zip"
  enable_auto_rollback = true
}
