# --- fails: encryption is switched off
resource "aws_sqs_queue" "jobs" {
  name                    = "jobs"
  sqs_managed_sse_enabled = false
}

# --- passes: SQS encrypts by default
resource "aws_sqs_queue" "jobs" {
  name = "jobs"
}

# --- passes: a KMS key is used
resource "aws_kms_key" "main" {
  enable_key_rotation = true
}

resource "aws_sqs_queue" "jobs" {
  name              = "jobs"
  kms_master_key_id = aws_kms_key.main.arn
}
