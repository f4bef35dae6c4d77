# --- fails: encryption is left off
resource "aws_kinesis_stream" "clicks" {
  name        = "clicks"
  shard_count = 1
}

# --- passes: KMS encrypts the records
resource "aws_kinesis_stream" "clicks" {
  name            = "clicks"
  shard_count     = 1
  encryption_type = "KMS"
  kms_key_id      = "alias/aws/kinesis"
}
