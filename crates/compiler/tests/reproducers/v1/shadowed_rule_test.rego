# regorus confuses a variable with a rule of the same name.
package shadowed_rule

limit := 1

plus_one(limit) := limit + 1

test_repair if {
	plus_one(5) == 6
	some limit in [3]
	limit == 3
}
