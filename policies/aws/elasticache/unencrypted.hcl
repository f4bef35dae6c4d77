# --- fails: encryption is left off
resource "aws_elasticache_replication_group" "cache" {
  replication_group_id = "cache"
  description          = "Sessions"
  node_type            = "cache.t4g.micro"
}

# --- passes: encryption is on
resource "aws_elasticache_replication_group" "cache" {
  replication_group_id       = "cache"
  description                = "Sessions"
  node_type                  = "cache.t4g.micro"
  at_rest_encryption_enabled = true
}

# --- passes: Valkey is encrypted by default
resource "aws_elasticache_replication_group" "cache" {
  replication_group_id = "cache"
  description          = "Sessions"
  node_type            = "cache.t4g.micro"
  engine               = "valkey"
}

# --- fails: Valkey opts out
resource "aws_elasticache_replication_group" "cache" {
  replication_group_id       = "cache"
  description                = "Sessions"
  node_type                  = "cache.t4g.micro"
  engine                     = "valkey"
  at_rest_encryption_enabled = false
}

# --- passes: a secondary follows its global group
resource "aws_elasticache_replication_group" "secondary" {
  replication_group_id        = "secondary"
  description                 = "Sessions"
  global_replication_group_id = "ldgnf-cache"
}
