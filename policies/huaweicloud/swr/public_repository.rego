# METADATA
# title: Container images are public
# description: Anyone can pull the images, with the code and any secrets built into them.
# custom:
#   id: huaweicloud-swr-public-repository
#   severity: high
#   resources: [huaweicloud_swr_repository, huaweicloud_swr_enterprise_namespace]
#   fix: Set `is_public = false` on a repository, or `metadata.public = "false"` on a namespace.
#   unsafe_mends: {is_public: false, metadata.public: "false"}
package rules.huaweicloud.swr.public_repository

deny contains finding if {
	input.values.is_public
	finding := {"msg": "the repository is public", "path": ["is_public"]}
}

deny contains finding if {
	input.values.metadata[0].public == "true"
	finding := {"msg": "the namespace is public", "path": ["metadata", 0, "public"]}
}
