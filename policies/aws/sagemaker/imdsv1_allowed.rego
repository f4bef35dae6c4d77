# METADATA
# title: Notebook allows version 1 of the metadata service
# description: A forged request from code in the notebook is then enough to fetch its role's credentials.
# custom:
#   id: aws-sagemaker-imdsv1-allowed
#   severity: medium
#   resources: [aws_sagemaker_notebook_instance]
#   fix: Set `minimum_instance_metadata_service_version = "2"` in `instance_metadata_service_configuration`.
#   unsafe_mends: {instance_metadata_service_configuration.minimum_instance_metadata_service_version: "2"}
#   aliases: [CKV_AWS_371]
package rules.aws.sagemaker.imdsv1_allowed

import data.driftgate.setting

# A notebook that was created after October 2022 demands version 2 by default.
deny contains finding if {
	path := ["instance_metadata_service_configuration", 0, "minimum_instance_metadata_service_version"]
	finding := setting.one_of(path, "2", ["1"], "metadata can be read without a token")
}
