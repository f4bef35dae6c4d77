# METADATA
# title: Backup policy keeps too little history
# description: Damage that is noticed after a few days is already in every backup.
# custom:
#   id: huaweicloud-cbr-retention
#   severity: low
#   resources: [huaweicloud_cbr_policy]
#   fix: Set `time_period` or `backup_quantity` to 7 or more, or add `long_term_retention`.
package rules.huaweicloud.cbr.retention

deny contains finding if {
	some name, unit in {"time_period": "days", "backup_quantity": "backups"}
	kept := input.values[name]
	kept > 0
	kept < 7
	input.values.type == "backup"
	no_long_term_retention
	finding := {"msg": sprintf("only %v %s are kept", [kept, unit]), "path": [name]}
}

no_long_term_retention if {
	every period in ["daily", "weekly", "monthly", "yearly"] {
		object.get(input.values, ["long_term_retention", 0, period], 0) == 0
	}
}
