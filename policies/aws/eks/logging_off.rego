# METADATA
# title: EKS audit log is off
# description: There is no record of who did what in the cluster.
# custom:
#   id: aws-eks-logging-off
#   severity: medium
#   resources: [aws_eks_cluster]
#   fix: Add `audit` to `enabled_cluster_log_types`.
#   benchmarks: [FSBP EKS.8]
#   aliases: [CKV_AWS_37, AWS-0038 eks-enable-control-plane-logging]
package rules.aws.eks.logging_off

deny contains finding if {
	types := object.get(input.values, "enabled_cluster_log_types", [])
	not "audit" in types
	finding := {
		"msg": "the audit log is off",
		"path": ["enabled_cluster_log_types"],
		"fix": {"set": {"enabled_cluster_log_types": array.concat(types, ["audit"])}},
	}
}
