# METADATA
# title: Airflow's web server is on the internet
# description: A stolen session or a flaw in Airflow can be used from anywhere.
# custom:
#   id: aws-mwaa-public
#   severity: medium
#   resources: [aws_mwaa_environment]
#   fix: Set `webserver_access_mode = "PRIVATE_ONLY"`.
#   unsafe_mends: {webserver_access_mode: PRIVATE_ONLY}
#   aliases: [CKV2_AWS_66]
package rules.aws.mwaa.public

import data.driftgate.setting

deny contains finding if {
	finding := setting.none_of(["webserver_access_mode"], "PRIVATE_ONLY", {"PRIVATE_ONLY"}, "the web server is public")
}
