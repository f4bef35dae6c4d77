# --- fails: protection is left off
resource "huaweicloud_rfs_stack" "app" {
  name         = "app"
  template_uri = "https://acme-templates.example.com/app.zip"
}

# --- passes: protection is on
resource "huaweicloud_rfs_stack" "app" {
  name                       = "app"
  template_uri               = "https://acme-templates.example.com/app.zip"
  enable_deletion_protection = true
}

# --- passes: its resources outlive it
resource "huaweicloud_rfs_stack" "app" {
  name                 = "app"
  template_uri         = "https://acme-templates.example.com/app.zip"
  retain_all_resources = true
}
