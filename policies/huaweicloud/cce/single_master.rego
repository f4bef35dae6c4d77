# METADATA
# title: CCE cluster has one control plane node
# description: When that node fails, nothing can be deployed, scaled or rescheduled.
# custom:
#   id: huaweicloud-cce-single-master
#   severity: low
#   resources: [huaweicloud_cce_cluster]
#   fix: Create the cluster with a `flavor_id` that starts with `cce.s2.`.
package rules.huaweicloud.cce.single_master

deny contains finding if {
	startswith(input.values.flavor_id, "cce.s1.")
	finding := {"msg": sprintf("%s has a single control plane node", [input.values.flavor_id]), "path": ["flavor_id"]}
}
