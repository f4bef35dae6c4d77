# METADATA
# title: VPN connection uses weak cryptography
# description: Recorded traffic is easier to decrypt or forge with these algorithms and groups.
# custom:
#   id: huaweicloud-vpn-weak-crypto
#   severity: medium
#   resources: [huaweicloud_vpn_connection]
#   fix: In `ikepolicy` and `ipsecpolicy`, use sha2-256, aes-128 and group14 or stronger, or leave the defaults.
package rules.huaweicloud.vpn.weak_crypto

deny contains finding if {
	some policy in ["ikepolicy", "ipsecpolicy"]
	some name, choices in weak
	choice := input.values[policy][0][name]
	choice in choices
	finding := {"msg": sprintf("%s.%s is %s", [policy, name, choice]), "path": [policy, 0, name]}
}

weak_groups := {"group1", "group2", "group5", "disable"}

weak := {
	"authentication_algorithm": {"md5", "sha1"},
	"encryption_algorithm": {"3des"},
	"dh_group": weak_groups,
	"pfs": weak_groups,
}
