# The disks of an instance or a launch template, as {settings, at}. Needs the relation `attachments`.
package driftgate.aws.instance

import data.driftgate.value

disks contains disk if {
	input.type != "aws_launch_template"
	not _leaves_root_to_template
	disk := {"settings": value.block(input.values, "root_block_device"), "at": ["root_block_device", 0]}
}

disks contains disk if {
	some index, device in input.values.ebs_block_device
	not device.no_device
	disk := {"settings": device, "at": ["ebs_block_device", index]}
}

disks contains disk if {
	some index, mapping in input.values.block_device_mappings
	disk := {"settings": mapping.ebs[0], "at": ["block_device_mappings", index, "ebs", 0]}
}

_leaves_root_to_template if {
	value.is_set(input.values, "launch_template")
	not value.is_set(input.values, "root_block_device")
}

# A deployed instance also lists the aws_ebs_volume resources attached to it, which are judged themselves.
is_attached_volume(settings) if {
	input.stage != "template"
	some attachment in input.related.attachments
	attachment.values.device_name == settings.device_name
}
