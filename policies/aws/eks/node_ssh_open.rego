# METADATA
# title: EKS nodes accept SSH from the internet
# description: Given a key and no source groups, EKS opens port 22 to 0.0.0.0/0.
# custom:
#   id: aws-eks-node-ssh-open
#   severity: high
#   resources: [aws_eks_node_group]
#   fix: Set `source_security_group_ids` in `remote_access`, or remove the block and use Session Manager.
#   aliases: [CKV_AWS_100]
package rules.aws.eks.node_ssh_open

import data.driftgate.value

deny contains finding if {
	some access in input.values.remote_access
	not value.is_set(access, "source_security_group_ids")
	value.is_set(access, "ec2_ssh_key")
	finding := {
		"msg": "SSH is not limited to any source group",
		"path": ["remote_access", 0, "source_security_group_ids"],
	}
}
