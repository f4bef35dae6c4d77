package driftgate.aws.sibling_test

import data.driftgate.aws.sibling

separate := [{"values": {}}]

test_a_template_mirrors_nothing if not sibling.is_mirrored(separate) with input as {"stage": "template"}

test_a_state_mirrors_a_sibling if {
	sibling.is_mirrored(separate) with input as {"stage": "state"}
	not sibling.is_mirrored([]) with input as {"stage": "state"}
}
