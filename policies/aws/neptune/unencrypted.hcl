# --- fails: encryption is left off
resource "aws_neptune_cluster" "app" {
  cluster_identifier = "app"
}

# --- passes: encryption is on
resource "aws_neptune_cluster" "app" {
  cluster_identifier = "app"
  storage_encrypted  = true
}

# --- passes: a restored cluster follows its snapshot
resource "aws_neptune_cluster" "app" {
  cluster_identifier  = "app"
  snapshot_identifier = "app-final"
}
