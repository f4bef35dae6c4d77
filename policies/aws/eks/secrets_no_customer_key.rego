# METADATA
# title: EKS secrets are not encrypted with your own key
# description: You can neither audit nor revoke the use of the key that protects Kubernetes secrets.
# custom:
#   id: aws-eks-secrets-no-customer-key
#   severity: low
#   resources: [aws_eks_cluster]
#   fix: Add an `encryption_config` block with `resources = ["secrets"]` and a KMS key.
#   benchmarks: [FSBP EKS.3]
#   aliases: [CKV_AWS_58, AWS-0039 eks-encrypt-secrets]
package rules.aws.eks.secrets_no_customer_key

import data.driftgate.value

deny contains finding if {
	not value.is_set(input.values, "encryption_config")
	finding := {"msg": "secrets are not encrypted with a customer key", "path": ["encryption_config"]}
}
