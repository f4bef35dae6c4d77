# METADATA
# title: RFS template or variables hold a secret
# description: Everyone who can read the repository or the stack has the secret.
# custom:
#   id: huaweicloud-rfs-vars-secret
#   severity: high
#   resources:
#     - huaweicloud_rfs_stack
#     - huaweicloud_rfs_stack_set
#     - huaweicloud_rfs_stack_set_deployment
#     - huaweicloud_rfs_execution_plan
#     - huaweicloud_rfs_template
#     - huaweicloud_rfs_template_version
#   fix: >-
#     Take it out of `vars_body` and `template_body`, and have the template read it from CSMS. Then replace the secret.
package rules.huaweicloud.rfs.vars_secret

import data.driftgate.secrets

deny := secrets.hcl_findings(["vars_body"]) | secrets.hcl_findings(["template_body"])
