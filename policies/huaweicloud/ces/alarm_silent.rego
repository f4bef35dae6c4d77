# METADATA
# title: Alarm tells nobody
# description: It looks like monitoring, but no one hears when it goes off.
# custom:
#   id: huaweicloud-ces-alarm-silent
#   severity: low
#   resources: [huaweicloud_ces_alarmrule]
#   fix: Add an `alarm_actions` block, and leave `alarm_enabled` and `alarm_action_enabled` true.
package rules.huaweicloud.ces.alarm_silent

import data.driftgate.value

deny contains finding if {
	some name in ["alarm_enabled", "alarm_action_enabled"]
	input.values[name] == false
	finding := {"msg": sprintf("%s is false", [name]), "path": [name]}
}

deny contains finding if {
	value.is_unset(input.values, "alarm_actions")
	finding := {"msg": "the alarm has no actions", "path": ["alarm_actions"]}
}
