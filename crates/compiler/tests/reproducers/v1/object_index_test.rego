# regorus lets a member of a set match an index pattern that has fewer keys.
package object_index

rows := {{"a": 1}, {"a": 2, "b": 3}}

test_repair if [a | rows[{"a": a}]] == [1]
