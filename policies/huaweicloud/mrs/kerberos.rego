# METADATA
# title: MRS cluster runs without Kerberos
# description: Anything that reaches the cluster can run jobs and read data as any user.
# custom:
#   id: huaweicloud-mrs-kerberos
#   severity: medium
#   resources: [huaweicloud_mapreduce_cluster]
#   fix: Remove `safe_mode`, or set it to `true`. An existing cluster is replaced.
#   unsafe_mends: {safe_mode: true}
package rules.huaweicloud.mrs.kerberos

deny contains finding if {
	input.values.safe_mode == false
	finding := {"msg": "Kerberos authentication is turned off", "path": ["safe_mode"]}
}
