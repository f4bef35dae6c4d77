# --- fails: any topic may invoke it
resource "aws_lambda_permission" "invoke" {
  function_name = "app"
  action        = "lambda:InvokeFunction"
  principal     = "sns.amazonaws.com"
}

# --- passes: one topic may invoke it
resource "aws_sns_topic" "events" {
  name = "events"
}

resource "aws_lambda_permission" "invoke" {
  function_name = "app"
  action        = "lambda:InvokeFunction"
  principal     = "sns.amazonaws.com"
  source_arn    = aws_sns_topic.events.arn
}

# --- passes: the principal is a user
resource "aws_iam_user" "ci" {
  name = "ci"
}

resource "aws_lambda_permission" "invoke" {
  function_name = "app"
  action        = "lambda:InvokeFunction"
  principal     = aws_iam_user.ci.arn
}
