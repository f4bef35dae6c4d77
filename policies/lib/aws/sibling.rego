# Settings that can be written inline or as a resource of their own, such as a bucket's policy.
package driftgate.aws.sibling

# Unlike a count, this needs the link, so one that cannot be resolved does not pass for a sibling.
exists(relation) if {
	some member in relation
	member.values
}

# Outside a template, the inline attribute only repeats the sibling, which is judged itself.
is_mirrored(relation) if {
	input.stage != "template"
	exists(relation)
}
