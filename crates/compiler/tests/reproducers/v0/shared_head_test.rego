# regorus does not give the head's value to a second body.
package shared_head

answer = "yes" {
	false
} {
	true
}

test_repair {
	answer == "yes"
}
