# --- fails: the detector is switched off
resource "aws_guardduty_detector" "this" {
  enable = false
}

# --- passes: the detector is on
resource "aws_guardduty_detector" "this" {
  enable = true
}

# --- passes: it is on by default
resource "aws_guardduty_detector" "this" {}
