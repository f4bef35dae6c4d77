# --- fails: any GitHub repository
resource "google_iam_workload_identity_pool_provider" "ci" {
  workload_identity_pool_id          = "builds"
  workload_identity_pool_provider_id = "pipeline"

  attribute_mapping = {
    "google.subject" = "assertion.sub"
  }

  oidc {
    issuer_uri = "https://token.actions.githubusercontent.com"
  }
}

# --- passes: the repositories of one owner
resource "google_iam_workload_identity_pool_provider" "ci" {
  workload_identity_pool_id          = "builds"
  workload_identity_pool_provider_id = "pipeline"
  attribute_condition                = "assertion.repository_owner_id == '1234'"

  attribute_mapping = {
    "google.subject" = "assertion.sub"
  }

  oidc {
    issuer_uri = "https://token.actions.githubusercontent.com"
  }
}

# --- fails: a condition that always holds
resource "google_iam_workload_identity_pool_provider" "ci" {
  workload_identity_pool_id          = "builds"
  workload_identity_pool_provider_id = "pipeline"
  attribute_condition                = "true"

  attribute_mapping = {
    "google.subject" = "assertion.sub"
  }

  oidc {
    issuer_uri = "https://gitlab.com/"
  }
}

# --- passes: an issuer of one enterprise
resource "google_iam_workload_identity_pool_provider" "ci" {
  workload_identity_pool_id          = "builds"
  workload_identity_pool_provider_id = "pipeline"

  attribute_mapping = {
    "google.subject" = "assertion.sub"
  }

  oidc {
    issuer_uri = "https://token.actions.githubusercontent.com/example"
  }
}

# --- passes: the owner is not known yet
variable "owner" {}

resource "google_iam_workload_identity_pool_provider" "ci" {
  workload_identity_pool_id          = "builds"
  workload_identity_pool_provider_id = "pipeline"
  attribute_condition                = "assertion.repository_owner_id == '${var.owner}'"

  attribute_mapping = {
    "google.subject" = "assertion.sub"
  }

  oidc {
    issuer_uri = "https://token.actions.githubusercontent.com"
  }
}
