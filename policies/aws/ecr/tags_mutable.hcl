# --- fails: tags are mutable by default
resource "aws_ecr_repository" "app" {
  name = "app"
}

# --- passes: tags are immutable
resource "aws_ecr_repository" "app" {
  name                 = "app"
  image_tag_mutability = "IMMUTABLE"
}
