# METADATA
# title: BigQuery data is open to everyone
# description: Anyone with a Google account can query and copy it.
# custom:
#   id: gcp-bigquery-public
#   severity: critical
#   resources:
#     - google_bigquery_dataset
#     - google_bigquery_dataset_access
#     - google_bigquery_dataset_iam_member
#     - google_bigquery_dataset_iam_binding
#     - google_bigquery_dataset_iam_policy
#     - google_bigquery_table_iam_member
#     - google_bigquery_table_iam_binding
#     - google_bigquery_table_iam_policy
#   fix: Remove `allUsers` and `allAuthenticatedUsers`, and grant the role to named groups.
#   related:
#     grants: {types: [google_bigquery_dataset_access, "google_bigquery_dataset_iam_*"], by: dataset_id}
#     documents: {types: [data.google_iam_policy], to: policy_data, outside: ignore}
#   benchmarks: [CIS GCP 4.0 7.1]
#   aliases: [CKV_GCP_15, CKV_GCP_100, GCP-0046 bigquery-no-public-access]
package rules.gcp.bigquery.public

import data.driftgate.gcp.iam
import data.driftgate.value

deny contains finding if {
	some grant in iam.public_grants(input.values)
	finding := iam.public_finding(grant)
}

deny contains finding if {
	some grant in public_grants(input.values, [])
	finding := iam.public_finding(grant)
}

deny contains finding if {
	some index, entry in input.values.access
	some grant in public_grants(entry, ["access", index])
	not is_mirror(grant.member)
	finding := iam.public_finding(grant)
}

public_grants(entry, at) := [grant |
	some name in ["special_group", "iam_member"]
	entry[name] in iam.public_members
	grant := {"role": object.get(entry, "role", "access"), "member": entry[name], "path": array.concat(at, [name])}
]

# Once read back, a dataset also lists what separate resources grant.
is_mirror(member) if {
	input.stage != "template"
	some separate in input.related.grants
	some name in ["special_group", "iam_member", "member", "members"]
	member in value.items(separate.values, name)
}

is_mirror(member) if {
	input.stage != "template"
	some separate in input.related.grants
	contains(separate.values.policy_data, json.marshal(member))
}
