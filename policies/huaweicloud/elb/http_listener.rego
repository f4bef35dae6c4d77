# METADATA
# title: Load balancer serves plain HTTP
# description: Requests, cookies and answers can be read and altered on their way.
# custom:
#   id: huaweicloud-elb-http-listener
#   severity: medium
#   resources: [huaweicloud_elb_listener, huaweicloud_lb_listener]
#   fix: Use HTTPS as the `protocol`, or add an L7 policy with `action = "REDIRECT_TO_LISTENER"`.
#   related:
#     policies: {types: [huaweicloud_elb_l7policy, huaweicloud_lb_l7policy], by: listener_id}
#   benchmarks: [Huawei Config elb-http-to-https-redirection-check]
package rules.huaweicloud.elb.http_listener

import data.driftgate.value

deny contains finding if {
	input.values.protocol == "HTTP"
	every policy in input.related.policies {
		stays_on_http(policy.values)
	}
	finding := {"msg": "HTTP is not redirected to HTTPS", "path": ["protocol"]}
}

stays_on_http(policy) if {
	action := object.get(policy, "action", "")
	action != "REDIRECT_TO_LISTENER"
	action != "REDIRECT_TO_URL"
}

stays_on_http(policy) if {
	policy.action == "REDIRECT_TO_URL"
	object.get(value.block(policy, "redirect_url_config"), "protocol", "") != "HTTPS"
}
