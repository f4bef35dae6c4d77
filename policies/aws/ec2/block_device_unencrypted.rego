# METADATA
# title: Instance disk is not encrypted
# description: Whoever gets hold of the disk or of a snapshot of it can read its data.
# custom:
#   id: aws-ec2-block-device-unencrypted
#   severity: medium
#   resources: [aws_instance, aws_spot_instance_request, aws_launch_template, aws_launch_configuration]
#   fix: >-
#     Set `encrypted = true` on each block device, or turn on `aws_ebs_encryption_by_default`. An existing instance is
#     replaced.
#   related:
#     defaults: {types: [aws_ebs_encryption_by_default]}
#     attachments: {types: [aws_volume_attachment], by: instance_id}
#   benchmarks: [FSBP EC2.3]
#   aliases:
#     - CKV_AWS_8
#     - AWS-0008 ec2-enable-launch-config-at-rest-encryption
#     - AWS-0131 ec2-enable-at-rest-encryption
#     - aws-autoscaling-enable-at-rest-encryption
package rules.aws.ec2.block_device_unencrypted

import data.driftgate.aws.storage
import data.driftgate.value

deny contains finding if {
	some disk in disks
	not object.get(disk.settings, "encrypted", false) in {true, "true"}
	not is_encrypted_by_default
	not is_attached_volume(disk.settings)
	finding := {"msg": "the disk is not encrypted", "path": array.concat(disk.at, ["encrypted"])}
}

disks contains disk if {
	input.type != "aws_launch_template"
	not leaves_root_to_template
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

leaves_root_to_template if {
	value.is_set(input.values, "launch_template")
	not value.is_set(input.values, "root_block_device")
}

is_encrypted_by_default if {
	not disks_exist
	storage.encrypts_new_volumes(input.related.defaults)
}

disks_exist if {
	input.stage == "state"
	not startswith(input.type, "aws_launch_")
}

# A deployed instance also lists the aws_ebs_volume resources attached to it, which are judged themselves.
is_attached_volume(settings) if {
	input.stage != "template"
	some attachment in input.related.attachments
	attachment.values.device_name == settings.device_name
}
