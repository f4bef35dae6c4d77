# --- fails: anonymous access is on
resource "huaweicloud_swr_enterprise_instance" "main" {
  name                  = "registry"
  spec                  = "swr.ee.professional"
  enterprise_project_id = "0"
  vpc_id                = "vpc-id"
  subnet_id             = "subnet-id"
  anonymous_access      = true
}

# --- passes: it is off by default
resource "huaweicloud_swr_enterprise_instance" "main" {
  name                  = "registry"
  spec                  = "swr.ee.professional"
  enterprise_project_id = "0"
  vpc_id                = "vpc-id"
  subnet_id             = "subnet-id"
}
