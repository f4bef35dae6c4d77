# METADATA
# title: Any account can publish to the topic
# description: Strangers can send messages to its subscribers and trigger its functions, at your cost.
# custom:
#   id: huaweicloud-smn-public-publish
#   severity: high
#   resources: [huaweicloud_smn_topic, huaweicloud_smn_topic_attributes]
#   fix: Name the accounts in `users_publish_allowed`, or in the `Principal` of the access policy.
#   related:
#     attributes: {types: [huaweicloud_smn_topic_attributes], by: topic_urn}
package rules.huaweicloud.smn.public_publish

import data.driftgate.huaweicloud.iam
import data.driftgate.value

deny contains finding if {
	input.values.users_publish_allowed == "*"
	not mirrors_attributes
	finding := {"msg": "every account may publish", "path": ["users_publish_allowed"]}
}

# `access_policy` is the older, inline form of the attributes resource.
deny contains finding if {
	some name in ["value", "access_policy"]
	value.is_set(input.values, name)
	some i in iam.open_statements(input.values[name])
	finding := {
		"msg": "the access policy admits every account, with no condition",
		"path": [name, "Statement", i, "Principal"],
	}
}

# A state repeats the policy of an attributes resource, which is reported itself.
mirrors_attributes if {
	input.stage == "state"
	some attributes in input.related.attributes
	count(iam.open_statements(attributes.values.value)) > 0
}
