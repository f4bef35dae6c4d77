//! JSON documents held in strings, compared by content.

use std::fmt::Write;

use super::slot::only_in_each;
use crate::model::{Kind, Value};

/// The keys under which an access policy lists its statements.
const STATEMENTS: [&str; 2] = ["Statement", "bindings"];

/// The statements that only `before` has and those that only `after` has, with the marks of their policies.
/// `None` unless both are access policies, or one is and the other is unset, and their statements differ.
pub(crate) fn changed_parts(before: &Value, after: &Value) -> Option<(Vec<Value>, Vec<Value>)> {
    let marks = before.marks() | after.marks();
    let statements_of = |value: &Value| {
        if value.is_null() || value.as_str() == Some("") {
            return Some(Vec::new());
        }
        let document = value.as_str().and(value.json_document())?;
        let statements = statements(&document)?;
        let statements = statements.as_items().unwrap_or(std::slice::from_ref(statements));
        Some(statements.iter().map(|statement| statement.clone().marked(marks)).collect())
    };
    let (before, after) = (statements_of(before)?, statements_of(after)?);
    let (removed, added) = only_in_each(&before, &after, |statement| render_policy("", statement));
    (!removed.is_empty() || !added.is_empty()).then_some((removed, added))
}

/// Whether a policy has one statement, for this AWS account alone, as the default policies of keys and topics do.
pub(super) fn admits_only(policy: &Value, account: &str) -> bool {
    let Some(document) = policy.json_document() else { return false };
    let Some([statement]) = statements(&document).and_then(Value::as_items) else { return false };
    let is_account =
        |value: &Value| value.as_str().is_some_and(|it| account_of_root(it).unwrap_or(it) == account);
    let only = |holder: Option<&'_ Value>, keys: &[&str]| match holder?.entries() {
        [(key, value)] if keys.iter().any(|wanted| key.eq_ignore_ascii_case(wanted)) => Some(value.clone()),
        _ => None,
    };
    let allows = statement.get("Effect").and_then(Value::as_str) == Some("Allow");
    let tests = only(statement.get("Condition"), &["StringEquals"]);
    let source = only(tests.as_ref(), &["aws:SourceOwner", "aws:SourceAccount"]);
    allows && only(statement.get("Principal"), &["AWS"]).iter().chain(&source).any(is_account)
}

/// One spelling for all equivalent documents; `None` if the text is not a JSON object or array.
pub(super) fn spelling(text: &Value) -> Option<String> {
    let document = text.json_document()?;
    match statements(&document) {
        Some(_) => Some(render_policy("", &document)),
        None => serde_json::to_string(&document).ok(),
    }
}

fn statements(document: &Value) -> Option<&Value> {
    STATEMENTS.iter().find_map(|key| document.get(key))
}

/// In a policy every list is a set, one item stands for the list of it, and `true` is `"true"`.
fn render_policy(key: &str, value: &Value) -> String {
    let text = match value.kind() {
        Kind::Seq(seq) => {
            let mut items: Vec<String> = seq.items.iter().map(|item| render_policy(key, item)).collect();
            items.sort_unstable();
            items.dedup();
            return if items.len() == 1 { items.concat() } else { format!("[{}]", items.join(",")) };
        }
        Kind::Map(map) => {
            let mut rendered = String::from("{");
            for (key, value) in map.entries() {
                if &**key != "Sid" || value.as_str() != Some("") {
                    let _ = write!(rendered, "{key:?}:{},", render_policy(key, value));
                }
            }
            return rendered + "}";
        }
        Kind::Null(_) | Kind::Unknown(_) => return "null".into(),
        Kind::Bool(value) => value.to_string(),
        Kind::Number(number) => number.to_string(),
        Kind::String(text) => match key {
            "Action" | "NotAction" => text.to_ascii_lowercase(),
            // IAM rewrites a bare account number as the ARN of the account's root.
            "AWS" => account_of_root(text).unwrap_or(text).into(),
            _ => text.to_string(),
        },
    };
    format!("{text:?}")
}

fn account_of_root(arn: &str) -> Option<&str> {
    let (_, account) = arn.strip_prefix("arn:")?.strip_suffix(":root")?.split_once(":iam::")?;
    account.bytes().all(|byte| byte.is_ascii_digit()).then_some(account)
}
