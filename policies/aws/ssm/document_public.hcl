# --- fails: it is shared with all
resource "aws_ssm_document" "setup" {
  name          = "setup"
  document_type = "Command"
  content       = jsonencode({ schemaVersion = "2.2", mainSteps = [] })
  permissions   = { type = "Share", account_ids = "All" }
}

# --- passes: it is shared with one account
resource "aws_ssm_document" "setup" {
  name          = "setup"
  document_type = "Command"
  content       = jsonencode({ schemaVersion = "2.2", mainSteps = [] })
  permissions   = { type = "Share", account_ids = "111122223333" }
}

# --- passes: it is not shared
resource "aws_ssm_document" "setup" {
  name          = "setup"
  document_type = "Command"
  content       = jsonencode({ schemaVersion = "2.2", mainSteps = [] })
}
