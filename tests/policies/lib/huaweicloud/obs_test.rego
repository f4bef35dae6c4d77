package driftgate.huaweicloud.obs_test

import data.driftgate.huaweicloud.obs

is_public(changes) if {
	statement := object.union({"Effect": "Allow", "Principal": {"ID": ["*"]}, "Action": "GetObject"}, changes)
	count(obs.public_statements({"values": {"policy": json.marshal({"Statement": statement})}})) == 1
}

test_everyone_is_public if is_public({})

test_one_account_is_not if not is_public({"Principal": {"ID": "domain/0a1b2c:user/*"}})

test_denial_is_not if not is_public({"Effect": "Deny"})

test_conditions_that_narrow if {
	every condition in [
		{"IpAddress": {"SourceIp": ["192.0.2.0/24"]}},
		{"StringEquals": {"g:SourceVpce": "0a1b2c"}},
		{"streq": {"SourceVpc": "0a1b2c"}},
		{"StringEquals": {"g:PrincipalOrgId": "o-0a1b2c"}},
	] {
		not is_public({"Condition": condition})
	}
}

test_conditions_that_do_not if {
	every condition in [
		{"IpAddress": {"aws:SourceIp": ["192.0.2.0/24", "0.0.0.0/0"]}},
		{"NotIpAddress": {"SourceIp": "192.0.2.0/24"}},
		{"strneq": {"SourceVpc": "0a1b2c"}},
		{"StringEqualsIfExists": {"SourceVpc": "0a1b2c"}},
		{"StringLike": {"SourceVpce": "*"}},
		{"StringEquals": {"Referer": "example.com"}},
		{"Bool": {"SecureTransport": "true"}},
	] {
		is_public({"Condition": condition})
	}
}

test_blank_policy_is_not_public if obs.public_statements({"values": {"policy": ""}}) == []

test_grants_point_at_their_element if {
	acl := {"values": {"public_permission": [{"access_to_bucket": [], "access_to_acl": ["READ_ACP"]}]}}
	obs.public_grants(acl) == {{"permission": "READ_ACP", "path": ["public_permission", 0, "access_to_acl", 0]}}
}
