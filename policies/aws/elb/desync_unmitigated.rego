# METADATA
# title: Load balancer passes on ambiguous requests
# description: >-
#   A request that the balancer and the server read differently can be smuggled into another user's connection.
# custom:
#   id: aws-elb-desync-unmitigated
#   severity: medium
#   resources: [aws_lb, aws_elb]
#   fix: Set `desync_mitigation_mode` to `defensive` or `strictest`.
#   unsafe_mends: {desync_mitigation_mode: defensive}
#   benchmarks:
#     - {controls: FSBP ELB.12, resources: aws_lb}
#     - {controls: FSBP ELB.14, resources: aws_elb}
#   aliases: [CKV_AWS_328]
package rules.aws.elb.desync_unmitigated

import data.driftgate.setting

deny contains finding if {
	input.values.desync_mitigation_mode == "monitor"
	setting.get(["load_balancer_type"], "application") == "application"
	finding := {"msg": "ambiguous requests are only counted", "path": ["desync_mitigation_mode"]}
}
