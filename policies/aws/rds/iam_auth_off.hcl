# --- fails: it is left off
resource "aws_db_instance" "app" {
  engine                      = "postgres"
  instance_class              = "db.t4g.micro"
  allocated_storage           = 20
  username                    = "app"
  manage_master_user_password = true
}

# --- passes: it is on
resource "aws_db_instance" "app" {
  engine                              = "postgres"
  instance_class                      = "db.t4g.micro"
  allocated_storage                   = 20
  username                            = "app"
  manage_master_user_password         = true
  iam_database_authentication_enabled = true
}

# --- passes: SQL Server does not offer it
resource "aws_db_instance" "app" {
  engine                      = "sqlserver-ex"
  instance_class              = "db.t4g.micro"
  allocated_storage           = 20
  username                    = "app"
  manage_master_user_password = true
}
