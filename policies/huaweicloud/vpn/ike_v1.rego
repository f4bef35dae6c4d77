# METADATA
# title: VPN connection uses IKEv1
# description: The protocol is retired, and its aggressive mode lets the pre-shared key be guessed offline.
# custom:
#   id: huaweicloud-vpn-ike-v1
#   severity: low
#   resources: [huaweicloud_vpn_connection]
#   fix: Set `ike_version = "v2"` in `ikepolicy`, and on the peer.
#   unsafe_mends: {ikepolicy.ike_version: v2}
package rules.huaweicloud.vpn.ike_v1

deny contains finding if {
	input.values.ikepolicy[0].ike_version == "v1"
	finding := {"msg": "keys are exchanged with IKEv1", "path": ["ikepolicy", 0, "ike_version"]}
}
