# regorus evaluates a mock under the `with` that it belongs to.
package mock_under_with

wanted := 1

matches if input.a == wanted

test_repair if matches with input as {"a": wanted}
