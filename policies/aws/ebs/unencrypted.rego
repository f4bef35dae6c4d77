# METADATA
# title: EBS volume is not encrypted
# description: Whoever gets hold of the disk or of a snapshot of it can read its data.
# custom:
#   id: aws-ebs-unencrypted
#   severity: medium
#   resources: [aws_ebs_volume]
#   fix: Set `encrypted = true`, or turn on `aws_ebs_encryption_by_default`. An existing volume is replaced.
#   unsafe_mends: {encrypted: true}
#   related:
#     defaults: {types: [aws_ebs_encryption_by_default]}
#     snapshots: {types: [aws_ebs_snapshot, aws_ebs_snapshot_copy, aws_ebs_snapshot_import], to: snapshot_id}
#     volumes: {types: [aws_ebs_volume], to: volume_id, via: snapshots}
#   benchmarks: [FSBP EC2.3]
#   aliases: [CKV_AWS_3, CKV2_AWS_2, AWS-0026 ec2-enable-volume-encryption, aws-ebs-enable-volume-encryption]
package rules.aws.ebs.unencrypted

import data.driftgate.aws.storage
import data.driftgate.stage

deny contains finding if {
	not input.values.encrypted
	not encrypted_by_default
	not encrypted_by_snapshot
	finding := {"msg": "the volume is not encrypted", "path": ["encrypted"]}
}

# The default applies to new volumes only.
encrypted_by_default if {
	not stage.is_deployed(input)
	storage.encrypts_new_volumes(input.related.defaults)
}

encrypted_by_snapshot if {
	not stage.is_deployed(input)
	storage.has_encrypted_snapshot(input.values, input.related.snapshots)
}
