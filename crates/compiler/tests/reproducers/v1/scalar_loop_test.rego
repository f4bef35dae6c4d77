# regorus fails on a loop over a scalar, where OPA finds no rows.
package scalar_loop

members(value) := [member | some member in value]

test_repair if members(null) == []
