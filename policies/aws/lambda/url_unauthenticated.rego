# METADATA
# title: Function URL needs no authentication
# description: Anyone who learns the URL can run the function.
# custom:
#   id: aws-lambda-url-unauthenticated
#   severity: medium
#   resources: [aws_lambda_function_url]
#   fix: Set `authorization_type = "AWS_IAM"`.
#   unsafe_mends: {authorization_type: AWS_IAM}
#   aliases: [CKV_AWS_258]
package rules.aws.lambda.url_unauthenticated

deny contains finding if {
	input.values.authorization_type == "NONE"
	finding := {"msg": "the URL needs no authentication", "path": ["authorization_type"]}
}
