# METADATA
# title: CCE cluster keeps no audit log
# description: After an incident nobody can tell who did what through the Kubernetes API.
# custom:
#   id: huaweicloud-cce-audit-log
#   severity: low
#   resources: [huaweicloud_cce_cluster]
#   fix: Add a `huaweicloud_cce_cluster_log_config` whose `log_configs` block has `name = "audit"` and `enable = true`.
#   related:
#     logging: {types: [huaweicloud_cce_cluster_log_config], by: cluster_id}
package rules.huaweicloud.cce.audit_log

deny contains finding if {
	not audited
	finding := {"msg": "the Kubernetes audit log is not collected"}
}

audited if {
	some logging in input.related.logging
	some log in logging.values.log_configs
	log.name == "audit"
	log.enable
}
