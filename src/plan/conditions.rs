//! Whether new values in one test of a deny statement's condition leave the statement in force.
//!
//! The values are mostly a list of exceptions that changes in the normal course of things. So they count only where
//! they are a switch or a threshold, or where the statement would hardly ever apply again.

use ipnet::IpNet;

use crate::model::{Kind, Value, wildcard};

/// Starts that every principal, resource, network or organisation of one kind shares.
const COMMON_STARTS: [&str; 9] = [
    "",
    "arn:aws:iam::000000000000:role/",
    "arn:aws:iam::000000000000:user/",
    "arn:aws:sts::000000000000:assumed-role/",
    "http://",
    "https://",
    "o-",
    "vpc-",
    "vpce-",
];

/// Of what follows such a start: the ids of organisations, and those of networks and endpoints.
const ID_LENGTHS: [usize; 2] = [10, 17];

/// `None` if an unknown value decides it.
pub(super) fn keeps_force(operator: &str, before: &[Value], now: &[Value]) -> Option<bool> {
    let is_known = now.iter().all(Value::is_wholly_known);
    let operator = operator.rsplit(':').next().unwrap_or(operator);
    if operator.starts_with("Bool") || operator == "Null" {
        return is_known.then(|| before.iter().map(is_on).eq(now.iter().map(is_on)));
    }
    if operator.starts_with("NumericLess") {
        return is_known.then(|| numbers(now).reduce(f64::max) >= numbers(before).reduce(f64::max));
    }
    if operator.starts_with("NumericGreater") {
        return is_known.then(|| numbers(now).reduce(f64::min) <= numbers(before).reduce(f64::min));
    }
    if operator.contains("Not") {
        return Some(!is_everyone(now) || is_everyone(before));
    }
    let still_denies = |old: &Value| {
        now.iter().any(|new| match new.as_str().zip(old.as_str()) {
            Some((new, old)) => {
                wildcard::covers(new, old)
                    || network(new).zip(network(old)).is_some_and(|(a, b)| a.contains(&b))
            }
            None => new == old,
        })
    };
    Some(!is_known || operator.starts_with("Date") || before.iter().any(still_denies))
}

fn is_on(value: &Value) -> bool {
    match value.kind() {
        Kind::String(text) => text.eq_ignore_ascii_case("true"),
        _ => value.as_bool() == Some(true),
    }
}

fn numbers(values: &[Value]) -> impl Iterator<Item = f64> {
    values.iter().filter_map(|value| match value.kind() {
        Kind::Number(number) => number.to_string().parse().ok(),
        _ => value.as_str()?.parse().ok(),
    })
}

fn network(text: &str) -> Option<IpNet> {
    text.parse().ok()
}

fn is_everyone(values: &[Value]) -> bool {
    let texts = || values.iter().filter_map(Value::as_str);
    // AWS calls a range public if it is wider than these.
    let is_wide = |range: &IpNet| match range {
        IpNet::V4(range) => range.prefix_len() < 8,
        IpNet::V6(range) => range.prefix_len() < 32 && !range.addr().is_unique_local(),
    };
    let matches_any = |pattern| {
        let mut samples = COMMON_STARTS.iter().flat_map(|start| ID_LENGTHS.map(|length| (start, length)));
        samples.any(|(start, length)| wildcard::covers(pattern, &format!("{start}{}", "\0".repeat(length))))
    };
    IpNet::aggregate(&texts().filter_map(network).collect()).iter().any(is_wide) || texts().any(matches_any)
}
