# --- fails: 12 hours
resource "huaweicloud_identitycenter_permission_set" "main" {
  instance_id      = "instance-id"
  name             = "developers"
  session_duration = "PT12H"
}

# --- passes: 8 hours
resource "huaweicloud_identitycenter_permission_set" "main" {
  instance_id      = "instance-id"
  name             = "developers"
  session_duration = "PT8H"
}

# --- fails: hours and minutes add up
resource "huaweicloud_identitycenter_permission_set" "main" {
  instance_id      = "instance-id"
  name             = "developers"
  session_duration = "PT8H30M"
}

# --- passes: 90 minutes
resource "huaweicloud_identitycenter_permission_set" "main" {
  instance_id      = "instance-id"
  name             = "developers"
  session_duration = "PT90M"
}
