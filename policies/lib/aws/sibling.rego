# Settings that can be written inline or as a resource of their own, such as a bucket's policy.
package driftgate.aws.sibling

import data.driftgate.value

# Outside a template, the inline attribute only repeats the sibling, which is judged itself.
is_mirrored(relation) if {
	input.stage != "template"
	value.has_member(relation)
}
