# METADATA
# title: AOS Redis instance has a single node
# description: It has no replica and no backups, so one fault loses all its data.
# custom:
#   id: aos-dcs-single-node
#   severity: low
#   resources: [HuaweiCloud.DCS.Redis]
#   fix: Set `instanceMode` to `HA` or `cluster`.
package rules.aos.dcs.single_node

deny contains finding if {
	object.get(input.values, "instanceMode", "") in ["", "single"]
	finding := {"msg": "the instance has a single node", "path": ["instanceMode"]}
}
