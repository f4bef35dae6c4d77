# regorus lets a `not` hold although an argument is undefined.
package negated_operand

is_one(x) if x == 1

holds if not is_one(input.absent)

test_repair if not holds
