# --- fails: encryption is left off
resource "aws_opensearch_domain" "search" {
  domain_name = "search"
}

# --- passes: encryption is on
resource "aws_opensearch_domain" "search" {
  domain_name = "search"

  encrypt_at_rest {
    enabled = true
  }
}

# --- fails: it is switched off
resource "aws_opensearch_domain" "search" {
  domain_name = "search"

  encrypt_at_rest {
    enabled = false
  }
}
