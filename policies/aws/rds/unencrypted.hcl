# --- fails: encryption is left off
resource "aws_db_instance" "app" {
  engine                      = "postgres"
  instance_class              = "db.t4g.micro"
  allocated_storage           = 20
  username                    = "app"
  manage_master_user_password = true
}

# --- passes: encryption is on
resource "aws_db_instance" "app" {
  engine                      = "postgres"
  instance_class              = "db.t4g.micro"
  allocated_storage           = 20
  username                    = "app"
  manage_master_user_password = true
  storage_encrypted           = true
}

# --- fails: a cluster is no different
resource "aws_rds_cluster" "app" {
  engine                      = "aurora-postgresql"
  master_username             = "app"
  manage_master_user_password = true
}

# --- passes: a replica follows its source
resource "aws_db_instance" "replica" {
  replicate_source_db = "app"
  instance_class      = "db.t4g.micro"
}

# --- passes: a restored cluster follows its snapshot
resource "aws_rds_cluster" "app" {
  engine                      = "aurora-postgresql"
  master_username             = "app"
  manage_master_user_password = true
  snapshot_identifier         = "app-final"
}
