# METADATA
# title: Container registry allows anonymous access
# description: Whoever reaches the registry can pull from its public namespaces without logging in.
# custom:
#   id: huaweicloud-swr-anonymous-access
#   severity: medium
#   resources: [huaweicloud_swr_enterprise_instance]
#   fix: Remove `anonymous_access`, or set it to `false`.
#   unsafe_mends: {anonymous_access: false}
package rules.huaweicloud.swr.anonymous_access

deny contains finding if {
	input.values.anonymous_access
	finding := {"msg": "anonymous access is turned on", "path": ["anonymous_access"]}
}
