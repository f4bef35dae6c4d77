# --- fails: it is shared with all
resource "aws_db_snapshot" "app" {
  db_instance_identifier = "app"
  db_snapshot_identifier = "app-release"
  shared_accounts        = ["all"]
}

# --- passes: it is shared with one account
resource "aws_db_snapshot" "app" {
  db_instance_identifier = "app"
  db_snapshot_identifier = "app-release"
  shared_accounts        = ["111122223333"]
}

# --- passes: it is not shared
resource "aws_db_snapshot" "app" {
  db_instance_identifier = "app"
  db_snapshot_identifier = "app-release"
}
