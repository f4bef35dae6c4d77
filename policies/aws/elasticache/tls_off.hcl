# --- fails: TLS is left off
resource "aws_elasticache_replication_group" "cache" {
  replication_group_id = "cache"
  description          = "Sessions"
  node_type            = "cache.t4g.micro"
}

# --- passes: TLS is on
resource "aws_elasticache_replication_group" "cache" {
  replication_group_id       = "cache"
  description                = "Sessions"
  node_type                  = "cache.t4g.micro"
  transit_encryption_enabled = true
}

# --- fails: TLS is only preferred
resource "aws_elasticache_replication_group" "cache" {
  replication_group_id       = "cache"
  description                = "Sessions"
  node_type                  = "cache.t4g.micro"
  transit_encryption_enabled = true
  transit_encryption_mode    = "preferred"
}

# --- passes: a secondary follows its global group
resource "aws_elasticache_replication_group" "secondary" {
  replication_group_id        = "secondary"
  description                 = "Sessions"
  global_replication_group_id = "ldgnf-cache"
}
