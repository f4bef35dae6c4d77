# --- fails: versioning is never turned on
resource "aws_s3_bucket" "data" {
  bucket = "example-data"
}

# --- passes: versioning is on
resource "aws_s3_bucket" "data" {
  bucket = "example-data"
}

resource "aws_s3_bucket_versioning" "data" {
  bucket = aws_s3_bucket.data.id

  versioning_configuration {
    status = "Enabled"
  }
}

# --- fails: versioning is suspended
resource "aws_s3_bucket" "data" {
  bucket = "example-data"
}

resource "aws_s3_bucket_versioning" "data" {
  bucket = aws_s3_bucket.data.id

  versioning_configuration {
    status = "Suspended"
  }
}

# --- passes: the older inline block turns it on
resource "aws_s3_bucket" "data" {
  bucket = "example-data"

  versioning {
    enabled = true
  }
}
