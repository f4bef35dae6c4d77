# --- fails: a password is in the environment
resource "aws_ecs_task_definition" "app" {
  family = "app"

  container_definitions = jsonencode([{
    name        = "app"
    image       = "example/app:1.0"
    memory      = 512
    environment = [{ name = "DB_PASSWORD", value = "FAKE-hunter2-hunter2" }]
  }])
}

# --- passes: the password comes from Secrets Manager
resource "aws_secretsmanager_secret" "db" {
  name = "db"
}

resource "aws_ecs_task_definition" "app" {
  family = "app"

  container_definitions = jsonencode([{
    name    = "app"
    image   = "example/app:1.0"
    memory  = 512
    secrets = [{ name = "DB_PASSWORD", valueFrom = aws_secretsmanager_secret.db.arn }]
  }])
}

# --- passes: the variable holds the address of a secret
resource "aws_secretsmanager_secret" "db" {
  name = "db"
}

resource "aws_ecs_task_definition" "app" {
  family = "app"

  container_definitions = jsonencode([{
    name        = "app"
    image       = "example/app:1.0"
    memory      = 512
    environment = [{ name = "DB_SECRET", value = aws_secretsmanager_secret.db.arn }]
  }])
}

# --- passes: the variable is no secret
resource "aws_ecs_task_definition" "app" {
  family = "app"

  container_definitions = jsonencode([{
    name        = "app"
    image       = "example/app:1.0"
    memory      = 512
    environment = [{ name = "TOKEN_URL", value = "https://login.example.com/token" }]
  }])
}

# --- fails: the secret stands beside an unknown
variable "host" {
  type = string
}

resource "aws_ecs_task_definition" "app" {
  family = "app"

  container_definitions = jsonencode([{
    name   = "app"
    image  = "example/app:1.0"
    memory = 512
    environment = [
      { name = "DB_HOST", value = var.host },
      { name = "API_TOKEN", value = "FAKE-0123456789" },
    ]
  }])
}
