# METADATA
# title: AOS server's user data holds a secret
# description: Every process on the server can read it from the metadata service, as can every reader of the repository.
# custom:
#   id: aos-ecs-user-data-secret
#   severity: high
#   resources: [HuaweiCloud.ECS.CloudServer]
#   fix: Have the script in `userData` fetch the secret when it runs. Then replace the secret.
package rules.aos.ecs.user_data_secret

import data.driftgate.secrets

deny := secrets.script_findings(["userData"])
