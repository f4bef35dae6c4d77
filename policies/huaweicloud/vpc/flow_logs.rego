# METADATA
# title: VPC has no flow log
# description: After an intrusion, nothing tells which addresses talked to which.
# custom:
#   id: huaweicloud-vpc-flow-logs
#   severity: low
#   resources: [huaweicloud_vpc]
#   fix: Add a `huaweicloud_vpc_flow_log` whose `resource_id` is the VPC.
#   related:
#     logs: {types: [huaweicloud_vpc_flow_log], by: resource_id}
#     subnets: {types: [huaweicloud_vpc_subnet], by: vpc_id}
#     subnet_logs: {types: [huaweicloud_vpc_flow_log], by: resource_id, via: subnets}
#   benchmarks: [Huawei Config vpc-flow-logs-enabled]
package rules.huaweicloud.vpc.flow_logs

deny contains finding if {
	not any_enabled(input.related.logs)
	not subnets_logged
	finding := {"msg": "no flow log covers the whole VPC"}
}

subnets_logged if {
	count(input.related.subnets) > 0
	every subnet in input.related.subnets {
		any_enabled(subnet.related.subnet_logs)
	}
}

any_enabled(logs) if {
	some log in logs
	object.get(log.values, "enabled", true)
}
