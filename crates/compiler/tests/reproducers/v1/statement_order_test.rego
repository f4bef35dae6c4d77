# regorus runs a statement before the one that binds its variable.
package statement_order

test_repair if {
	not x == 2
	x = y
	[y] = [1]
	count([z | z := x]) == 1
}
