# --- fails: the instance is public
resource "aws_dms_replication_instance" "copy" {
  replication_instance_id    = "copy"
  replication_instance_class = "dms.t3.small"
  publicly_accessible        = true
}

# --- passes: the instance is private
resource "aws_dms_replication_instance" "copy" {
  replication_instance_id    = "copy"
  replication_instance_class = "dms.t3.small"
  publicly_accessible        = false
}

# --- passes: it is off by default
resource "aws_dms_replication_instance" "copy" {
  replication_instance_id    = "copy"
  replication_instance_class = "dms.t3.small"
}
