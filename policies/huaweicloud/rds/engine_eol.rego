# METADATA
# title: RDS engine version is past its end of life
# description: Its makers no longer fix its security flaws.
# custom:
#   id: huaweicloud-rds-engine-eol
#   severity: low
#   resources: [huaweicloud_rds_instance]
#   fix: Move to a supported `version`. Changing it in `db` replaces the instance, so migrate the data first.
package rules.huaweicloud.rds.engine_eol

deny contains finding if {
	db := input.values.db[0]
	some release in retired[lower(db.type)]
	is_release(db.version, release)
	finding := {"msg": sprintf("%s %s is no longer supported", [db.type, db.version]), "path": ["db", 0, "version"]}
}

retired := {
	"mysql": ["5.6", "5.7"],
	"postgresql": ["9", "10", "11", "12", "13"],
	"sqlserver": ["2008", "2012", "2014"],
}

# A release may be followed by a minor version or an edition, as in 9.6 and 2014_SE.
is_release(version, release) if startswith(concat("", [replace(version, "_", "."), "."]), concat("", [release, "."]))
