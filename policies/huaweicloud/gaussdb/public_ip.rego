# METADATA
# title: GaussDB instance has a public address
# description: Anyone on the internet whom the security group lets through can attack the database.
# custom:
#   id: huaweicloud-gaussdb-public-ip
#   severity: high
#   resources: [huaweicloud_gaussdb_eip_associate]
#   fix: Remove this resource, and reach the database from its VPC or over a VPN.
package rules.huaweicloud.gaussdb.public_ip

deny contains {"msg": "an EIP is bound to the database"}
