# --- fails: encryption is left off
resource "aws_docdb_cluster" "app" {
  cluster_identifier          = "app"
  master_username             = "app"
  manage_master_user_password = true
}

# --- passes: encryption is on
resource "aws_docdb_cluster" "app" {
  cluster_identifier          = "app"
  master_username             = "app"
  manage_master_user_password = true
  storage_encrypted           = true
}

# --- passes: a restored cluster follows its snapshot
resource "aws_docdb_cluster" "app" {
  cluster_identifier          = "app"
  master_username             = "app"
  manage_master_user_password = true
  snapshot_identifier         = "app-final"
}
