# --- fails: a month
resource "huaweicloud_lts_group" "app" {
  group_name  = "app"
  ttl_in_days = 30
}

# --- passes: six months
resource "huaweicloud_lts_group" "app" {
  group_name  = "app"
  ttl_in_days = 180
}

# --- passes: a stream inherits from its group
resource "huaweicloud_lts_group" "app" {
  group_name  = "app"
  ttl_in_days = 365
}

resource "huaweicloud_lts_stream" "app" {
  group_id    = huaweicloud_lts_group.app.id
  stream_name = "app"
}

# --- fails: a stream keeps less than its group
resource "huaweicloud_lts_group" "app" {
  group_name  = "app"
  ttl_in_days = 365
}

resource "huaweicloud_lts_stream" "app" {
  group_id    = huaweicloud_lts_group.app.id
  stream_name = "app"
  ttl_in_days = 7
}
