# --- fails: nothing is logged
resource "aws_s3_bucket" "data" {
  bucket = "example-data"
}

# --- passes: one bucket logs, and the other receives the logs
resource "aws_s3_bucket" "data" {
  bucket = "example-data"
}

resource "aws_s3_bucket" "logs" {
  bucket = "example-logs"
}

resource "aws_s3_bucket_logging" "data" {
  bucket        = aws_s3_bucket.data.id
  target_bucket = aws_s3_bucket.logs.id
  target_prefix = "data/"
}

# --- passes: the older inline block does the same
resource "aws_s3_bucket" "data" {
  bucket = "example-data"

  logging {
    target_bucket = aws_s3_bucket.logs.id
  }
}

resource "aws_s3_bucket" "logs" {
  bucket = "example-logs"
}
