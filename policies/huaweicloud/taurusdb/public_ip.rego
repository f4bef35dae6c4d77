# METADATA
# title: TaurusDB instance has a public address
# description: Anyone on the internet whom the security group lets through can attack the database.
# custom:
#   id: huaweicloud-taurusdb-public-ip
#   severity: high
#   resources: [huaweicloud_taurusdb_eip_associate, huaweicloud_taurusdb_proxy_eip_associate]
#   fix: Remove this resource, and reach the database from its VPC or over a VPN.
package rules.huaweicloud.taurusdb.public_ip

deny contains {"msg": "an EIP is bound to the database"}
