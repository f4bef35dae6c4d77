//! The mock's calls, as the API documents them.

use serde_json::{Value, json};

use super::gateway::{self, is_signed};
use super::{ACCESS_KEY, ACCOUNT, AGENCY_KEYS, PROJECT, Plan, SECRET_KEY, TOKEN, URL_SIGNATURE, World};
use crate::support::http::{Request, Response};

/// The least that the API allows.
const PAGE: usize = 10;

/// An HTTP status and an error code.
type Answer = Result<Response, (u16, &'static str)>;

const MISSING: (u16, &str) = (404, "RF.10013001");
const MALFORMED: (u16, &str) = (400, "RF.10011001");

pub fn answer(world: &mut World, url: &str, request: &Request) -> Response {
    route(world, url, request).unwrap_or_else(|(status, code)| gateway::error(status, code, request))
}

fn route(world: &mut World, url: &str, request: &Request) -> Answer {
    let segments: Vec<&str> = request.segments.iter().map(String::as_str).collect();
    let redirect = |path: &str| Response::redirect(&format!("{url}/obs/{path}?Signature={URL_SIGNATURE}"));
    let is_agency = is_signed(request, AGENCY_KEYS);
    let [access, secret, token] = AGENCY_KEYS;
    match (request.method.as_str(), segments.as_slice()) {
        ("GET", ["obs", path @ ..]) => download(world, path, request),
        _ if !is_agency && !is_signed(request, [ACCESS_KEY, SECRET_KEY, TOKEN]) => Err((401, "APIG.0301")),
        ("POST", ["v3.0", "OS-CREDENTIAL", "securitytokens"]) => Ok(Response::json(
            201,
            &json!({"credential": {"access": access, "secret": secret, "securitytoken": token}}),
        )),
        ("POST", ["v5", "agencies", "assume"]) => ok(&json!({
            "credentials": {"access_key_id": access, "secret_access_key": secret, "security_token": token},
        })),
        ("GET", ["v3", "projects"]) => {
            let name = &request.query["name"];
            let holds_stacks =
                is_agency == world.needs_agency && world.project_name.is_none_or(|it| it == name);
            ok(
                &json!({"projects": [{"id": if holds_stacks { PROJECT } else { "another" }, "name": name, "domain_id": ACCOUNT}]}),
            )
        }
        _ if is_agency != world.needs_agency => Err((403, "RF.10012001")),
        ("GET", ["v1", "resource-manager", "domains", ACCOUNT, "all-resources"]) => {
            page("resources", world.recorded.clone(), request)
        }
        _ if request.header("client-request-id").len() < 36 || request.header("x-project-id") != PROJECT => {
            Err(MALFORMED)
        }
        ("GET", ["v1", PROJECT, "stacks"]) => {
            page("stacks", world.stacks.iter().map(|it| listed(&it.metadata)).collect(), request)
        }
        (method, ["v1", PROJECT, "stacks", name, rest @ ..]) => {
            let at = world.stacks.iter().position(|it| it.metadata["stack_name"] == *name).ok_or(MISSING)?;
            check_id(&world.stacks[at].metadata, "stack_id", request)?;
            match (method, rest) {
                ("GET", ["templates"]) => Ok(redirect(&format!("stacks/{at}"))),
                _ => of_stack(world, at, rest, request),
            }
        }
        ("GET", ["v1", "private-hooks"]) => {
            page("hooks", world.hooks.iter().map(|(it, _)| it.clone()).collect(), request)
        }
        ("GET", ["v1", "private-hooks", name, "versions", version, "policies"]) => {
            let is_meant = |hook: &Value| hook["hook_name"] == *name && hook["default_version"] == *version;
            let at = world.hooks.iter().position(|(hook, _)| is_meant(hook)).ok_or(MISSING)?;
            check_id(&world.hooks[at].0, "hook_id", request)?;
            Ok(redirect(&format!("hooks/{at}")))
        }
        ("GET", ["v1", "private-modules", name, "versions", version]) => {
            Ok(redirect(&format!("modules/{name}/{version}")))
        }
        ("GET", ["v1", "stack-sets", name, rest @ ..]) => {
            let set =
                world.set.as_ref().filter(|set| set.metadata["stack_set_name"] == *name).ok_or(MISSING)?;
            check_id(&set.metadata, "stack_set_id", request)?;
            let address = |it: &Value| {
                format!("{}/{}", it["region"].as_str().unwrap(), it["stack_domain_id"].as_str().unwrap())
            };
            match rest {
                ["metadata"] => ok(&set.metadata),
                ["templates"] => Ok(redirect("set")),
                ["stack-instances"] => {
                    page("stack_instances", set.instances.iter().map(listed).collect(), request)
                }
                ["stack-instances", wanted] => {
                    ok(set.instances.iter().find(|it| address(it) == *wanted).ok_or(MISSING)?)
                }
                _ => Err(MISSING),
            }
        }
        _ => Err(MISSING),
    }
}

fn of_stack(world: &mut World, at: usize, rest: &[&str], request: &Request) -> Answer {
    let stack = &mut world.stacks[at];
    match (request.method.as_str(), rest) {
        ("GET", ["metadata"]) => ok(&stack.metadata),
        ("GET", ["resources"]) => {
            page("stack_resources", stack.resources.as_array().unwrap().clone(), request)
        }
        ("GET", ["execution-plans"]) => {
            page("execution_plans", stack.plans.iter().map(|it| listed(&it.metadata)).collect(), request)
        }
        ("POST", ["execution-plans"]) => {
            let body: Value = serde_json::from_slice(&request.body).map_err(|_| MALFORMED)?;
            if body["template_body"].is_string() == body["template_uri"].is_string()
                || body["stack_id"] != stack.metadata["stack_id"]
            {
                return Err(MALFORMED);
            }
            let mut plan =
                Plan::new(body["execution_plan_name"].as_str().ok_or(MALFORMED)?, world.next_items.clone());
            plan.metadata["status"] = json!("CREATION_IN_PROGRESS");
            let reply = json!({"execution_plan_id": plan.metadata["execution_plan_id"]});
            stack.plans.insert(0, plan);
            Ok(Response::json(202, &reply))
        }
        (method, ["execution-plans", name, rest @ ..]) => {
            let at = stack
                .plans
                .iter()
                .position(|it| it.metadata["execution_plan_name"] == *name)
                .ok_or(MISSING)?;
            let plan = &mut stack.plans[at];
            check_id(&plan.metadata, "execution_plan_id", request)?;
            let is_being_made = plan.metadata["status"] == "CREATION_IN_PROGRESS";
            match (method, rest) {
                ("GET", ["metadata"]) => {
                    match world.polls_until_ready.checked_sub(1) {
                        Some(left) => world.polls_until_ready = left,
                        None if !is_being_made => {}
                        None if plan.items.is_null() => plan.metadata["status"] = json!("CREATION_FAILED"),
                        None => plan.metadata["status"] = json!("AVAILABLE"),
                    }
                    ok(&plan.metadata)
                }
                ("GET", ["prices"]) => ok(&plan.prices),
                ("GET", []) if is_being_made || plan.items.is_null() => ok(&json!({})),
                ("GET", []) => ok(&plan.items),
                ("DELETE", []) if is_being_made => Err((403, "RF.10012543")),
                ("DELETE", []) => {
                    stack.plans.remove(at);
                    Ok(Response::bytes(b""))
                }
                _ => Err(MISSING),
            }
        }
        _ => Err(MISSING),
    }
}

/// Any header of RFS breaks the signature of a download's address.
fn download(world: &World, path: &[&str], request: &Request) -> Answer {
    let is_foreign = |name: &String| {
        name.starts_with("x-") || ["authorization", "content-type", "client-request-id"].contains(&&**name)
    };
    if request.headers.keys().any(is_foreign)
        || request.query.get("Signature").is_none_or(|it| it != URL_SIGNATURE)
    {
        return Err((403, "SignatureDoesNotMatch"));
    }
    let bytes = match path {
        ["stacks", at] => world.stacks.get(at.parse::<usize>().unwrap()).map(|stack| &stack.template),
        ["hooks", at] => world.hooks.get(at.parse::<usize>().unwrap()).map(|(_, policy)| policy),
        ["modules", rest @ ..] => {
            world.modules.iter().find(|(name, _)| *name == rest.join("/")).map(|(_, bytes)| bytes)
        }
        _ => world.set.as_ref().map(|set| &set.template),
    };
    Ok(Response::bytes(bytes.ok_or(MISSING)?))
}

fn ok(body: &Value) -> Answer {
    Ok(Response::json(200, body))
}

fn check_id(metadata: &Value, key: &str, request: &Request) -> Result<(), (u16, &'static str)> {
    if request.query.get(key).is_none_or(|id| metadata[key] == **id) {
        Ok(())
    } else {
        Err((400, "RF.10011015"))
    }
}

/// An object as a list shows it.
fn listed(metadata: &Value) -> Value {
    let is_listed =
        |key: &str| !["var", "enable_", "agencies", "summary"].iter().any(|prefix| key.starts_with(prefix));
    metadata.as_object().unwrap().clone().into_iter().filter(|(key, _)| is_listed(key)).collect()
}

fn page(key: &str, all: Vec<Value>, request: &Request) -> Answer {
    let marker = request.query.get("marker").map(|marker| marker.strip_suffix("+/==")?.parse().ok());
    let start: usize = marker.unwrap_or(Some(0)).ok_or(MALFORMED)?;
    let items: Vec<&Value> = all.iter().skip(start).take(PAGE).collect();
    let mut info = json!({"current_count": items.len()});
    if start + PAGE < all.len() {
        info["next_marker"] = json!(format!("{}+/==", start + PAGE));
    }
    ok(&json!({key: items, "page_info": info}))
}
