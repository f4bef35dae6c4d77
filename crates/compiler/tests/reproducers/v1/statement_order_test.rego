# regorus runs a `not` before the statement that binds its variable.
package statement_order

test_repair if {
	ports := {22}
	not ports[port]
	port = 443
}
