# METADATA
# title: EKS API is open to the internet
# description: A leaked token or a flaw in the API server can be used from anywhere.
# custom:
#   id: aws-eks-api-open
#   severity: high
#   resources: [aws_eks_cluster]
#   fix: In `vpc_config`, set `endpoint_public_access = false`, or list your own ranges in `public_access_cidrs`.
#   benchmarks: [FSBP EKS.1]
#   aliases: [CKV_AWS_38, AWS-0041 eks-no-public-cluster-access-to-cidr]
package rules.aws.eks.api_open

import data.driftgate.network
import data.driftgate.value

config := value.block(input.values, "vpc_config")

deny contains finding if {
	object.get(config, "endpoint_public_access", true)
	some path in open_paths
	finding := {"msg": "the API endpoint is open to the internet", "path": path}
}

open_paths contains ["vpc_config", 0, "public_access_cidrs"] if not value.is_set(config, "public_access_cidrs")

open_paths contains path if {
	some index, cidr in config.public_access_cidrs
	network.is_world(cidr)
	path := ["vpc_config", 0, "public_access_cidrs", index]
}
