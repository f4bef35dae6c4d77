# regorus reads a parenthesis that starts a line as a call of what ends the line above.
package leading_parenthesis

test_repair if {
	a := 1
	b := a
	(a + b) == 2
}
