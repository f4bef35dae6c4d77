# METADATA
# title: Backup vault has no active policy
# description: Nothing in the vault is backed up unless someone does it by hand.
# custom:
#   id: huaweicloud-cbr-vault-no-policy
#   severity: medium
#   resources: [huaweicloud_cbr_vault]
#   fix: Add a `policy` block that names an enabled `huaweicloud_cbr_policy`.
#   related:
#     policies: {types: [huaweicloud_cbr_policy], to: [policy.id, policy_id], outside: ignore}
package rules.huaweicloud.cbr.vault_no_policy

import data.driftgate.value

deny contains finding if {
	named == 0
	input.values.protection_type == "backup"
	finding := {"msg": "no backup policy is applied to the vault"}
}

deny contains finding if {
	disabled := [policy |
		some policy in input.related.policies
		policy.values.enabled == false
	]
	count(disabled) > 0
	count(disabled) == named
	input.values.protection_type == "backup"
	finding := {"msg": "every policy of the vault is disabled", "path": ["policy"]}
}

# `policy_id` is the older way to name one, which a state repeats in `policy`.
named := count(input.values.policy) if {
	value.is_set(input.values, "policy")
} else := 1 if {
	value.is_set(input.values, "policy_id")
} else := 0
