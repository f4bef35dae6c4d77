# METADATA
# title: CSS cluster is open to the whole internet
# description: Anyone can reach the search API or Kibana and try passwords or exploits on it.
# custom:
#   id: huaweicloud-css-public-access
#   severity: high
#   resources: [huaweicloud_css_cluster]
#   fix: Remove `public_access` and `kibana_public_access`, or set `whitelist_enabled = true` with a narrow `whitelist`.
package rules.huaweicloud.css.public_access

import data.driftgate.network

endpoints := ["public_access", "kibana_public_access"]

deny contains finding if {
	some name in endpoints
	input.values[name][0].whitelist_enabled == false
	finding := {
		"msg": sprintf("%s has its whitelist turned off", [name]),
		"path": [name, 0, "whitelist_enabled"],
		"key": name,
	}
}

deny contains finding if {
	some name in endpoints
	some entry in split(whitelist(name), ",")
	cidr := trim_space(entry)
	network.is_world(cidr)
	finding := {
		"msg": sprintf("the whitelist of %s admits %s", [name, cidr]),
		"path": [name, 0, "whitelist"],
		"key": name,
	}
}

# An unknown address does not matter as long as the end of each entry, its prefix length, is known.
whitelist(name) := text.value if {
	input.values[name][0]
	some text in input.texts
	text.path == [name, 0, "whitelist"]
	not endswith(text.value, "${...}")
	not contains(text.value, "${...},")
} else := input.values[name][0].whitelist
