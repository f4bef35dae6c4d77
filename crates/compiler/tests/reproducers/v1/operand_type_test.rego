# regorus fails on an operand of the wrong type, where OPA is undefined.
package operand_type

joined(a) := a | {1}

test_repair if not joined(json.unmarshal(`"text"`))
