package driftgate.stage_test

import data.driftgate.stage

test_a_state_holds_only_what_exists if stage.is_deployed({"stage": "state", "values": {}})

test_a_plan_knows_the_id_of_what_it_keeps if {
	stage.is_deployed({"stage": "plan", "values": {"id": "vol-1"}})
	not stage.is_deployed({"stage": "plan", "values": {}})
}

test_a_template_makes_everything_anew if not stage.is_deployed({"stage": "template", "values": {"id": "vol-1"}})

separate := [{"values": {}}]

test_a_template_mirrors_nothing if not stage.is_mirrored(separate, separate) with input as {"stage": "template"}

test_a_state_mirrors_any_sibling if {
	stage.is_mirrored(separate, []) with input as {"stage": "state"}
	not stage.is_mirrored([], []) with input as {"stage": "state"}
}

test_a_plan_mirrors_only_a_sibling_with_the_same_fault if {
	stage.is_mirrored(separate, separate) with input as {"stage": "plan"}
	not stage.is_mirrored(separate, []) with input as {"stage": "plan"}
}
