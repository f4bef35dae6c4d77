# --- fails: backups are switched off
resource "aws_db_instance" "app" {
  engine                      = "postgres"
  instance_class              = "db.t4g.micro"
  allocated_storage           = 20
  username                    = "app"
  manage_master_user_password = true
  backup_retention_period     = 0
}

# --- passes: backups are kept for a week
resource "aws_db_instance" "app" {
  engine                      = "postgres"
  instance_class              = "db.t4g.micro"
  allocated_storage           = 20
  username                    = "app"
  manage_master_user_password = true
  backup_retention_period     = 7
}

# --- fails: the provider keeps none by default
resource "aws_db_instance" "app" {
  engine                      = "postgres"
  instance_class              = "db.t4g.micro"
  allocated_storage           = 20
  username                    = "app"
  manage_master_user_password = true
}

# --- passes: a replica needs none of its own
resource "aws_db_instance" "replica" {
  replicate_source_db = "app"
  instance_class      = "db.t4g.micro"
}

# --- passes: a restored database keeps the setting of its source
resource "aws_db_instance" "app" {
  engine                      = "postgres"
  instance_class              = "db.t4g.micro"
  allocated_storage           = 20
  username                    = "app"
  manage_master_user_password = true
  snapshot_identifier         = "app-final"
}
