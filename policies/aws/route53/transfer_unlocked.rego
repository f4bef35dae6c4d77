# METADATA
# title: Domain is not locked against transfer
# description: Whoever gets hold of its transfer code can move it to another registrar.
# custom:
#   id: aws-route53-transfer-unlocked
#   severity: medium
#   resources: [aws_route53domains_registered_domain, aws_route53domains_domain]
#   fix: Remove `transfer_lock = false`, unless the top-level domain offers no lock.
#   mends: {transfer_lock: true}
#   aliases: [CKV_AWS_377]
package rules.aws.route53.transfer_unlocked

import data.driftgate.setting

deny contains finding if finding := setting.turned_off(["transfer_lock"], "the transfer lock is off")
