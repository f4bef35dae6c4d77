# METADATA
# title: Function runs on a runtime past its end of life
# description: Flaws in the runtime are no longer fixed.
# custom:
#   id: huaweicloud-fgs-runtime-eol
#   severity: low
#   resources: [huaweicloud_fgs_function]
#   fix: Set `runtime` to a version that its makers still support. The function is replaced.
package rules.huaweicloud.fgs.runtime_eol

retired := {
	"Python2.7", "Python3.6", "PHP7.3",
	"Node.js6.10", "Node.js8.10", "Node.js10.16", "Node.js12.13", "Node.js14.18", "Node.js16.17",
	"C#(.NET Core 2.1)", "C#(.NET Core 3.1)",
}

deny contains finding if {
	input.values.runtime in retired
	finding := {"msg": sprintf("%s gets no more security fixes", [input.values.runtime]), "path": ["runtime"]}
}
