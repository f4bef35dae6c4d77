# METADATA
# title: DCS instance is open to the internet
# description: A cache answers password guesses very quickly, and often holds sessions and tokens.
# custom:
#   id: huaweicloud-dcs-public-access
#   severity: high
#   resources: [huaweicloud_dcs_instance_public_access]
#   fix: Remove this resource, and reach the cache from its VPC or over a VPN.
package rules.huaweicloud.dcs.public_access

deny contains {"msg": "public access to the cache is turned on"}
