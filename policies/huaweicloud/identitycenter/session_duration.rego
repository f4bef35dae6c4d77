# METADATA
# title: Permission set has sessions longer than 8 hours
# description: A stolen or unattended session stays usable after the working day.
# custom:
#   id: huaweicloud-identitycenter-session-duration
#   severity: low
#   resources: [huaweicloud_identitycenter_permission_set]
#   fix: Set `session_duration` to `PT8H` or less.
package rules.huaweicloud.identitycenter.session_duration

unit_seconds := {"D": 86400, "H": 3600, "M": 60, "S": 1}

deny contains finding if {
	parts := regex.find_all_string_submatch_n(`([0-9]+)([DHMS])`, input.values.session_duration, -1)
	seconds := sum([(to_number(part[1]) * unit_seconds[part[2]]) | some part in parts])
	seconds > 8 * 3600
	finding := {
		"msg": sprintf("sessions last %s, more than 8 hours", [input.values.session_duration]),
		"path": ["session_duration"],
	}
}
