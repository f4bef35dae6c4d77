# METADATA
# title: GeminiDB instance has a public address
# description: Anyone on the internet whom the security group lets through can attack the database.
# custom:
#   id: huaweicloud-geminidb-public-ip
#   severity: high
#   resources: [huaweicloud_geminidb_eip_bind, huaweicloud_gaussdb_redis_eip_associate]
#   fix: Remove this resource, and reach the database from its VPC or over a VPN.
package rules.huaweicloud.geminidb.public_ip

deny contains {"msg": "an EIP is bound to the database"}
