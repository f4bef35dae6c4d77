package driftgate.aws.instance_test

import data.driftgate.aws.instance

test_root_disk_exists_without_a_block if {
	found := instance.disks with input as {"type": "aws_instance", "values": {}}
	found == {{"settings": {}, "at": ["root_block_device", 0]}}
}
