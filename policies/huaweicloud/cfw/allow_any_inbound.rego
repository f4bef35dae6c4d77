# METADATA
# title: Cloud Firewall rule allows all inbound traffic
# description: The firewall filters nothing for the addresses that the rule covers.
# custom:
#   id: huaweicloud-cfw-allow-any-inbound
#   severity: medium
#   resources: [huaweicloud_cfw_acl_rule]
#   fix: Narrow `source_addresses`, or name the ports in `custom_services`.
package rules.huaweicloud.cfw.allow_any_inbound

import data.driftgate.network
import data.driftgate.value

deny contains finding if {
	allows_inbound
	any_service
	any_application
	any_source
	finding := {"msg": "every service is allowed in from any address", "path": ["action_type"]}
}

# An enabled rule at the internet border.
allows_inbound if {
	input.values.action_type == 0
	input.values.type == 0
	input.values.status == 1
	object.get(input.values, "direction", 0) == 0
}

any_service if input.values.custom_services[_].protocol == -1

any_service if all_empty(["custom_services", "custom_service_groups", "predefined_service_groups"])

any_application if "ANY" in input.values.applications

any_application if all_empty(["applications"])

any_source if network.is_world(input.values.source_addresses[_])

any_source if all_empty(["source_addresses", "source_address_groups", "source_predefined_groups", "source_region_list"])

all_empty(names) if {
	every name in names {
		value.is_unset(input.values, name)
	}
}
