package driftgate.huaweicloud.elb_test

import data.driftgate.huaweicloud.elb

test_balancer_with_an_eip_is_public if {
	elb.is_public({"values": {"iptype": "5_bgp"}})
	not elb.is_public({"values": {"iptype": ""}, "related": {"eips": []}})
}
