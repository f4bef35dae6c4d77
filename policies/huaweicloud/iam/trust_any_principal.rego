# METADATA
# title: Any account can assume the agency
# description: Anyone with a Huawei Cloud account gets the agency's permissions in this one.
# custom:
#   id: huaweicloud-iam-trust-any-principal
#   severity: critical
#   resources: [huaweicloud_identity_trust_agency]
#   fix: Name the trusted accounts or services in the `Principal` of `trust_policy`.
package rules.huaweicloud.iam.trust_any_principal

import data.driftgate.huaweicloud.iam

deny contains finding if {
	some i in iam.open_statements(input.values.trust_policy)
	finding := {
		"msg": "the trust policy admits every principal, with no condition",
		"path": ["trust_policy", "Statement", i, "Principal"],
	}
}
