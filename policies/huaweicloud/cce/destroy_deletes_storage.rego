# METADATA
# title: Destroying the CCE cluster deletes its storage
# description: Replacing or destroying the cluster also erases the disks, buckets and file systems of its volumes.
# custom:
#   id: huaweicloud-cce-destroy-deletes-storage
#   severity: medium
#   resources: [huaweicloud_cce_cluster, huaweicloud_cce_autopilot_cluster]
#   fix: Remove `delete_all` and the `delete_*` arguments for storage, or set them to `"false"`.
#   mends:
#     delete_all: "false"
#     delete_evs: "false"
#     delete_obs: "false"
#     delete_sfs: "false"
#     delete_sfs30: "false"
#     delete_efs: "false"
package rules.huaweicloud.cce.destroy_deletes_storage

deny contains finding if {
	some name in ["delete_all", "delete_evs", "delete_obs", "delete_sfs", "delete_sfs30", "delete_efs"]
	lower(input.values[name]) in {"true", "try", "block"}
	finding := {"msg": sprintf("%s erases storage when the cluster is destroyed", [name]), "path": [name]}
}
