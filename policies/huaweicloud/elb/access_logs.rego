# METADATA
# title: Load balancer has no access log
# description: After an attack, nothing tells which requests came from where.
# custom:
#   id: huaweicloud-elb-access-logs
#   severity: low
#   resources: [huaweicloud_elb_loadbalancer]
#   fix: Add a `huaweicloud_elb_logtank` whose `loadbalancer_id` is this balancer.
#   related:
#     listeners: {types: [huaweicloud_elb_listener], by: loadbalancer_id}
#     log_tanks: {types: [huaweicloud_elb_logtank], by: loadbalancer_id}
package rules.huaweicloud.elb.access_logs

import data.driftgate.value

deny contains finding if {
	not value.has_member(input.related.log_tanks)
	some listener in input.related.listeners
	listener.values.protocol in {"HTTP", "HTTPS", "QUIC"}
	finding := {"msg": "requests are not logged"}
}
