# METADATA
# title: Server is not protected by Host Security Service
# description: Malware, brute-force logins and unpatched flaws on it go unnoticed.
# custom:
#   id: huaweicloud-hss-host-unprotected
#   severity: low
#   resources: [huaweicloud_compute_instance]
#   fix: Add `hss` to `agent_list`, or a `huaweicloud_hss_host_protection` for the server.
#   related:
#     protections: {types: [huaweicloud_hss_host_protection], by: host_id}
package rules.huaweicloud.hss.host_unprotected

import data.driftgate.value

deny contains finding if {
	not protected
	finding := {"msg": "the server has no host security agent"}
}

protected if value.has_member(input.related.protections)

protected if {
	some agent in split(input.values.agent_list, ",")
	trim_space(agent) == "hss"
}
