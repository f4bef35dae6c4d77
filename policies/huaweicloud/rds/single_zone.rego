# METADATA
# title: RDS instance runs in one availability zone
# description: An outage of that zone takes the database down.
# custom:
#   id: huaweicloud-rds-single-zone
#   severity: low
#   resources: [huaweicloud_rds_instance]
#   fix: Choose an HA `flavor` and list two different zones in `availability_zone`.
package rules.huaweicloud.rds.single_zone

deny contains finding if {
	zones := input.values.availability_zone
	every zone in array.slice(zones, 1, count(zones)) {
		zone == zones[0]
	}
	finding := {"msg": "the instance has no standby in another zone", "path": ["availability_zone"]}
}
