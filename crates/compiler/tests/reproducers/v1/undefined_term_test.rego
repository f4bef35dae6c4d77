# regorus loses the whole set when its term is undefined for one row.
package undefined_term

names contains row.name if some row in [{"name": "a"}, {}]

test_repair if names == {"a"}
