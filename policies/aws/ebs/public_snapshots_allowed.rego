# METADATA
# title: Snapshots may be shared with everyone
# description: Nothing in the region then stops a mistake from showing a whole disk to every AWS account.
# custom:
#   id: aws-ebs-public-snapshots-allowed
#   severity: medium
#   resources: [aws_ebs_snapshot_block_public_access]
#   fix: Set `state = "block-all-sharing"`.
#   unsafe_mends: {state: block-all-sharing}
package rules.aws.ebs.public_snapshots_allowed

import data.driftgate.setting

deny contains finding if {
	finding := setting.one_of(["state"], "", {"unblocked"}, "public sharing of snapshots is not blocked")
}
