# regorus postpones the assignment to `pair`, and so reaches a call that OPA never makes.
package postponed_assignment

conflicting(_) := 1

conflicting(_) := 2

holds if {
	empty := {}
	pair := [empty, empty["absent"]]
	conflicting(empty) == 1
	pair
}

test_repair if not holds
