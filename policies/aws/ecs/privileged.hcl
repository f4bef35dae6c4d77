# --- fails: the container is privileged
resource "aws_ecs_task_definition" "app" {
  family = "app"

  container_definitions = jsonencode([{
    name       = "app"
    image      = "example/app:1.0"
    memory     = 512
    privileged = true
  }])
}

# --- passes: it is not by default
resource "aws_ecs_task_definition" "app" {
  family = "app"

  container_definitions = jsonencode([{
    name   = "app"
    image  = "example/app:1.0"
    memory = 512
  }])
}

# --- fails: the task shares the processes of the host
resource "aws_ecs_task_definition" "app" {
  family   = "app"
  pid_mode = "host"

  container_definitions = jsonencode([{
    name   = "app"
    image  = "example/app:1.0"
    memory = 512
  }])
}

# --- passes: it shares them within the task
resource "aws_ecs_task_definition" "app" {
  family   = "app"
  pid_mode = "task"

  container_definitions = jsonencode([{
    name       = "app"
    image      = "example/app:1.0"
    memory     = 512
    privileged = false
  }])
}
