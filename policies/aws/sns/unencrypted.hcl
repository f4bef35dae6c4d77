# --- fails: no key is named
resource "aws_sns_topic" "events" {
  name = "events"
}

# --- passes: a key is named
resource "aws_kms_key" "main" {
  enable_key_rotation = true
}

resource "aws_sns_topic" "events" {
  name              = "events"
  kms_master_key_id = aws_kms_key.main.id
}
