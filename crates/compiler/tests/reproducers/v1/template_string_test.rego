# regorus cannot parse a template string.
package template_string

test_repair if {
	port := 22
	$"port {port}" == "port 22"
}
