# METADATA
# title: SSM document is public
# description: Any AWS account can read its scripts and whatever they reveal.
# custom:
#   id: aws-ssm-document-public
#   severity: high
#   resources: [aws_ssm_document]
#   fix: Replace `All` in `permissions.account_ids` with the ids of the accounts that need it.
#   benchmarks: [FSBP SSM.4]
#   aliases: [CKV_AWS_303]
package rules.aws.ssm.document_public

deny contains finding if {
	input.values.permissions.account_ids in {"All", "all", "ALL"}
	finding := {"msg": "the document is shared with every AWS account", "path": ["permissions", "account_ids"]}
}
