# In version 1, regorus refuses a function that has neither a body nor a value.
package bodiless_function

import rego.v1

is_open("0.0.0.0/0")

test_repair if is_open("0.0.0.0/0")
