# regorus gives no value to an `else` that has none, if the head has one.
package else_without_value

answer := "first" if {
	false
} else if {
	true
}

test_repair if answer == true
