# regorus postpones an assignment whose value could be a pattern.
package postponed_assignment

test_repair if {
	a := [1]
	b := a
	not b[0] == 2
	every x in b { x == 1 }
	c := [b]
	count([y | some y in c]) == 1
}
