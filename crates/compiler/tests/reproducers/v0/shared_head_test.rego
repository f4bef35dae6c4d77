# regorus reads a second body as an `else`.
package shared_head

names[name] = 1 {
	name := "a"
} {
	name := "b"
}

test_repair {
	names == {"a": 1, "b": 1}
}
