# METADATA
# title: CCE node is logged in to by password
# description: A root password can be guessed, and is shared by everyone who needs the node.
# custom:
#   id: huaweicloud-cce-node-password-login
#   severity: low
#   resources: [huaweicloud_cce_node, huaweicloud_cce_node_pool]
#   fix: Replace `password` with `key_pair`.
package rules.huaweicloud.cce.node_password_login

import data.driftgate.value

deny contains finding if {
	value.is_unset(input.values, "key_pair")
	value.is_set(input.values, "password")
	finding := {"msg": "root logs in with a password", "path": ["password"]}
}
