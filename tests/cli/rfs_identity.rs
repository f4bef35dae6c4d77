//! The account and project that RFS is read in are those that the Terraform provider would use.

use serde_json::{Value, json};

use crate::rfs_service::{SHOP, assert_incomplete, shop};
use crate::support::Run;
use crate::support::rfs::{ACCESS_KEY, Fault, Mock, PROJECT, SECRET_KEY, TOKEN};

type Variables<'a> = &'a [(&'a str, &'a str)];

const ROLE: (&str, &str) = ("HW_ASSUME_ROLE_AGENCY_NAME", "audit");
const ROLE_OWNER: (&str, &str) = ("HW_ASSUME_ROLE_DOMAIN_NAME", "acme");
const ROLE_OWNER_ID: (&str, &str) = ("HW_ASSUME_ROLE_DOMAIN_ID", "d-2");
const SUBPROJECT: &str = "cn-north-4_test";

/// With the provider's keys.
fn scan(mock: &Mock, variables: Variables<'_>) -> Run {
    let keys = [
        ("HUAWEICLOUD_SDK_AK", ""),
        ("HW_ACCESS_KEY", ACCESS_KEY),
        ("HW_SECRET_KEY", SECRET_KEY),
        ("HW_SECURITY_TOKEN", TOKEN),
    ];
    mock.world().log.clear();
    mock.run_with(&[&keys, variables].concat(), &["scan", SHOP, "--format=json"])
}

#[track_caller]
fn assert_read(mock: &Mock, variables: Variables<'_>) {
    let run = scan(mock, variables);
    assert_eq!((run.problems(), &run.json()["summary"]["resources"]), (vec![], &json!(11)), "{variables:?}");
}

/// The path, `X-Domain-Id` and body of each POST.
fn posts(mock: &Mock) -> Vec<(String, String, Value)> {
    let world = mock.world();
    let posts = world.log.iter().filter(|request| request.method == "POST");
    posts
        .map(|it| {
            (
                it.segments.join("/"),
                it.header("x-domain-id").into(),
                serde_json::from_slice(&it.body).unwrap(),
            )
        })
        .collect()
}

#[test]
fn the_project_is_picked_with_the_providers_precedence() {
    let mock = shop(&[]);
    mock.world().project_name = Some(SUBPROJECT);
    assert_eq!(scan(&mock, &[]).code, 2);
    let other = "cn-north-4_other";
    let cases: [Variables<'_>; 6] = [
        &[("HW_PROJECT_NAME", SUBPROJECT), ("OS_PROJECT_NAME", other), ("HW_REGION_NAME", "cn-north-4")],
        &[("OS_PROJECT_NAME", SUBPROJECT), ("OS_TENANT_NAME", other)],
        &[("OS_TENANT_NAME", SUBPROJECT)],
        &[("OS_TENANT_ID", PROJECT), ("HW_PROJECT_NAME", other)],
        &[("OS_PROJECT_ID", PROJECT), ("OS_TENANT_ID", "another")],
        &[("HW_PROJECT_ID", PROJECT), ("OS_PROJECT_ID", "another")],
    ];
    cases.into_iter().for_each(|variables| assert_read(&mock, variables));

    mock.world().project_name = Some("cn-north-4");
    assert_read(&mock, &[("HW_PROJECT_NAME", "cn-east-3_test"), ("HW_REGION_NAME", "cn-east-3")]);
}

#[test]
fn an_agency_is_assumed_once_and_its_keys_sign_everything_else() {
    let mock = shop(&[]);
    (mock.world().needs_agency, mock.world().project_name) = (true, Some(SUBPROJECT));
    let project = ("HW_PROJECT_NAME", SUBPROJECT);
    assert_incomplete(&scan(&mock, &[project]), "HTTP 403");

    let role = json!({"agency_name": "audit", "domain_name": "acme", "duration_seconds": 43200});
    let body = json!({"auth": {"identity": {"methods": ["assume_role"], "assume_role": role}}});
    let by_name = [("v3.0/OS-CREDENTIAL/securitytokens".into(), "d-1".into(), body)];
    let own = ("HW_DOMAIN_ID", "d-1");
    assert_read(&mock, &[project, own, ROLE, ROLE_OWNER]);
    assert_eq!(posts(&mock), by_name);

    let delegation = [("OS_AGENCY_NAME", "audit"), ("OS_AGENCY_DOMAIN_NAME", "acme")];
    let projects = [("OS_DELEGATED_PROJECT", SUBPROJECT), ("HW_PROJECT_ID", "another")];
    assert_read(&mock, &[&delegation[..], &projects, &[own]].concat());
    assert_eq!(posts(&mock), by_name);

    assert_read(&mock, &[project, ROLE, ROLE_OWNER, ROLE_OWNER_ID, ("HW_ASSUME_ROLE_DURATION", "900")]);
    let body = json!({"agency_urn": "iam::d-2:agency:audit", "agency_session_name": "audit", "duration_seconds": 900});
    assert_eq!(posts(&mock), [("v5/agencies/assume".into(), String::new(), body)]);
}

#[test]
fn an_agency_that_cannot_be_assumed_never_falls_back_on_the_keys_own_account() {
    let mock = shop(&[]);
    for fault in [Fault::Status(403), Fault::Body("{}")] {
        mock.world().faults = vec![("POST *", fault)];
        let run = scan(&mock, &[ROLE, ROLE_OWNER, ("HW_PROJECT_ID", PROJECT)]);
        assert_incomplete(&run, "the agency audit could not be assumed");
        assert_eq!(mock.calls("GET *"), [""; 0]);
    }
}

#[test]
fn what_cannot_be_honoured_is_refused_before_any_request() {
    let mock = shop(&[]);
    let cases: [(Variables<'_>, &str); 9] = [
        (&[("HW_PROFILE", "prod")], "HW_PROFILE"),
        (&[("HW_SHARED_CONFIG_FILE", "config.json")], "HW_SHARED_CONFIG_FILE"),
        (&[("HW_AUTH_TOKEN", TOKEN)], "HW_AUTH_TOKEN"),
        (&[("OS_AUTH_TOKEN", TOKEN)], "OS_AUTH_TOKEN"),
        (&[ROLE, ROLE_OWNER_ID, ("HW_ASSUME_ROLE_IDP_ID", "ci")], "HW_ASSUME_ROLE_IDP_ID"),
        (&[ROLE], "needs HW_ASSUME_ROLE_DOMAIN_NAME"),
        (&[ROLE, ROLE_OWNER_ID, ("HW_ASSUME_ROLE_DURATION", "1h")], "HW_ASSUME_ROLE_DURATION"),
        (&[("OS_AGENCY_NAME", "audit")], "needs OS_AGENCY_DOMAIN_NAME"),
        (&[ROLE, ROLE_OWNER, ("OS_AGENCY_NAME", "audit")], "only one of"),
    ];
    for (variables, reason) in cases {
        assert_incomplete(&scan(&mock, variables), reason);
        assert_eq!(mock.calls("*"), [""; 0]);
    }
    assert_read(&mock, &[("HW_PROFILE", "prod"), ("HUAWEICLOUD_SDK_AK", ACCESS_KEY)]);
}
