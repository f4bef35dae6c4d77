package driftgate.aws.bucket_test

import data.driftgate.aws.bucket

test_only_actions_beyond_reading_are_changing if {
	statement := {"Action": ["s3:GetObject", "s3:List*", "s3:PutObject", "s3:*"]}
	bucket.changing_actions(statement) == ["s3:putobject", "s3:*"]
}

test_not_action_allows_changes if bucket.changing_actions({"NotAction": "s3:DeleteBucket"}) == ["notaction"]
