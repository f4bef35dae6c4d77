# METADATA
# title: User data holds a secret
# description: Every process on the server can read it from the metadata service, as can every reader of the repository.
# custom:
#   id: huaweicloud-ecs-user-data-secret
#   severity: high
#   resources: [huaweicloud_compute_instance, huaweicloud_bms_instance, huaweicloud_as_configuration]
#   stages: [template, plan]
#   fix: Have the script in `user_data` fetch the secret from CSMS through an agency. Then replace the secret.
package rules.huaweicloud.ecs.user_data_secret

import data.driftgate.secrets

deny := secrets.script_findings(["user_data"]) | secrets.script_findings(["instance_config", 0, "user_data"])
