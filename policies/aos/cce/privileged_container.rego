# METADATA
# title: Container in an AOS template is privileged
# description: Whoever gets into the container controls its node, and every other container there.
# custom:
#   id: aos-cce-privileged-container
#   severity: high
#   resources: [HuaweiCloud.CCE.*, HuaweiCloud.CCI.*]
#   fix: Remove `privileged` from `securityContext`, and add only the capabilities that are needed.
package rules.aos.cce.privileged_container

deny contains finding if {
	some pod in pod_paths
	some list in ["containers", "initContainers"]
	at := array.concat(pod, [list])
	some index, container in object.get(input.values, at, [])
	container.securityContext.privileged in [true, "true"]
	finding := {
		"msg": sprintf("the container %v is privileged", [object.get(container, "name", index)]),
		"path": array.concat(at, [index, "securityContext", "privileged"]),
		"key": object.get(container, "name", list),
	}
}

# Of a pod, a workload and a cron job.
pod_paths := [
	["k8sManifest", "spec"],
	["k8sManifest", "spec", "template", "spec"],
	["k8sManifest", "spec", "jobTemplate", "spec", "template", "spec"],
]
