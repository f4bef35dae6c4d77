# METADATA
# title: TaurusDB instance runs in one availability zone
# description: An outage of that zone takes the database down.
# custom:
#   id: huaweicloud-taurusdb-single-zone
#   severity: low
#   resources: [huaweicloud_taurusdb_instance]
#   fix: Set `availability_zone_mode = "multi"` and name a `master_availability_zone`.
package rules.huaweicloud.taurusdb.single_zone

deny contains finding if {
	object.get(input.values, "availability_zone_mode", "single") != "multi"
	finding := {"msg": "all nodes are in one availability zone", "path": ["availability_zone_mode"]}
}
