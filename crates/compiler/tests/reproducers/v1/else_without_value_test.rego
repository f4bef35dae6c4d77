# regorus gives no value to a function's `else` that has none, if the head has one.
package else_without_value

name(x) := "one" if {
	x == 1
} else if {
	x == 2
}

test_repair if name(2) == true
