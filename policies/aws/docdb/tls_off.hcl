# --- fails: TLS is disabled
resource "aws_docdb_cluster_parameter_group" "app" {
  family = "docdb5.0"

  parameter {
    name  = "tls"
    value = "disabled"
  }
}

# --- passes: TLS is enabled
resource "aws_docdb_cluster_parameter_group" "app" {
  family = "docdb5.0"

  parameter {
    name  = "tls"
    value = "enabled"
  }
}

# --- passes: something else is disabled
resource "aws_docdb_cluster_parameter_group" "app" {
  family = "docdb5.0"

  parameter {
    name  = "profiler"
    value = "disabled"
  }
}
