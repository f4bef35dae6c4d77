# regorus lets an object match a pattern that has fewer keys.
package partial_object_pattern

first(value) := a if {"a": a} := value

test_repair if not first(json.unmarshal(`{"a": 1, "b": 2}`))
