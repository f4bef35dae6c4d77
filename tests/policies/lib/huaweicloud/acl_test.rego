package driftgate.huaweicloud.acl_test

import data.driftgate.huaweicloud.acl

test_earlier_denial_takes_a_port_away if {
	allow := {"action": "allow", "protocol": "tcp", "destination_port": "22-23"}
	acl.opened(allow, [{"action": "deny", "protocol": "tcp", "destination_port": "23"}]) == {22}
}
