# METADATA
# title: AOS disk is not encrypted
# description: Its data and its snapshots are stored in clear.
# custom:
#   id: aos-evs-encryption
#   severity: medium
#   resources: [HuaweiCloud.EVS.NonSharedVolume, HuaweiCloud.EVS.SharedVolume]
#   fix: Set `systemEncrypted` to "1" and `systemCmkid` to a KMS key, under `metadata`.
package rules.aos.evs.encryption

deny contains finding if {
	path := ["metadata", "systemEncrypted"]
	object.get(input.values, path, "") in ["", "0", 0, "false", false]
	finding := {"msg": "the disk is not encrypted", "path": path}
}
