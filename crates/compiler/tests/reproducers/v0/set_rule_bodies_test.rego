# regorus allows a set rule only one body.
package set_rule_bodies

names[name] {
	name := "a"
} {
	name := "b"
}

test_repair {
	names == {"a", "b"}
}
