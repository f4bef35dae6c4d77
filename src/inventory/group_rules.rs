//! One spelling for a rule of an AWS security group, which four types can hold.

use super::listing::Object;
use super::ownership::texts_at;
use crate::model::Value;

fn spelling(protocol: &str, ports: [&str; 2], peer: &str) -> String {
    let protocol = protocol.to_lowercase();
    // A peer in another account is written after that account's id.
    let peer = peer.split_once("/sg-").map_or(peer.to_owned(), |(_, rest)| format!("sg-{rest}"));
    match &*protocol {
        "-1" | "all" => format!("all {peer}"),
        "6" | "tcp" => format!("tcp {ports:?} {peer}"),
        "17" | "udp" => format!("udp {ports:?} {peer}"),
        "1" | "icmp" => format!("icmp {ports:?} {peer}"),
        "58" | "icmpv6" => format!("icmpv6 {ports:?} {peer}"),
        _ => format!("{protocol} {peer}"),
    }
}

pub(super) fn of_listed(object: &Object) -> Option<String> {
    let peers = ["cidr_ipv4", "cidr_ipv6", "prefix_list_id", "referenced_security_group_id"];
    let peer = peers.into_iter().find_map(|name| object.field(name))?;
    Some(spelling(
        object.field("ip_protocol")?,
        ["from_port", "to_port"].map(|it| object.field(it).unwrap_or("")),
        peer,
    ))
}

/// The rules in one direction of a group, or of an `aws_security_group_rule`.
pub(super) fn of_managed(values: &Value, direction: &str) -> Vec<String> {
    let (rules, group) = match values.get("type") {
        Some(own) if own.as_str() == Some(direction) => (std::slice::from_ref(values), "security_group_id"),
        Some(_) => return Vec::new(),
        None => (values.get(direction).map_or(&[][..], Value::items), "id"),
    };
    let of_rule = |rule: &Value| {
        let [protocol, from, to] =
            ["protocol", "from_port", "to_port"].map(|name| texts_at(rule, name).concat());
        let named = [
            "cidr_blocks",
            "ipv6_cidr_blocks",
            "prefix_list_ids",
            "security_groups",
            "source_security_group_id",
        ];
        let admits_itself = rule.get("self").and_then(Value::as_bool) == Some(true);
        let own = if admits_itself { texts_at(values, group) } else { Vec::new() };
        let peers = named.into_iter().flat_map(|name| texts_at(rule, name)).chain(own);
        peers.map(|peer| spelling(&protocol, [&from, &to], &peer)).collect::<Vec<_>>()
    };
    rules.iter().flat_map(of_rule).collect()
}
