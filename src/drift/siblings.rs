//! Which differences only repeat what a separate managed resource reports for itself.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::diff::{Difference, top_name};
use super::slot::plain_reference;
use crate::model::{Kind, Mode, Resource, Stack, Step, Value};
use crate::provider::{DriftFacts, Echo, canonical_type, identities};

/// By the owner's type, as the stack spells it.
pub(super) struct Siblings<'a>(FxHashMap<&'a str, Vec<Claims<'a>>>);

/// What the siblings of one echo account for.
struct Claims<'a> {
    echo: &'a Echo,
    by_link: FxHashMap<String, FxHashSet<Claim>>,
}

/// The values of an echo's matching fields, and one peer.
type Claim = (Vec<String>, String);

impl<'a> Siblings<'a> {
    pub fn index(stack: &Stack, facts: &'a FxHashMap<&'a str, DriftFacts<'a>>) -> Self {
        let mut by_type = FxHashMap::<&str, Vec<&Resource>>::default();
        for resource in stack.resources.iter().filter(|resource| resource.address.mode == Mode::Managed) {
            by_type.entry(canonical_type(&resource.address.type_name)).or_default().push(resource);
        }
        let claims = |echo: &'a Echo| Some(Claims::of(echo, by_type.get(canonical_type(&echo.sibling))?));
        Self(
            facts
                .iter()
                .map(|(name, facts)| (*name, facts.echoes.iter().filter_map(claims).collect()))
                .collect(),
        )
    }

    pub fn remove_echoes(&self, owner: &Resource, differences: &mut Vec<Difference>) {
        let type_name = &*owner.address.type_name;
        let Some(all_claims) = self.0.get(type_name).filter(|claims| !claims.is_empty()) else { return };
        let names: FxHashSet<String> = views(owner)
            .flat_map(|values| identities(type_name).iter().flat_map(|name| texts(values.get(name))))
            .collect();
        let mut linked = FxHashMap::<&str, Vec<_>>::default();
        for Claims { echo, by_link } in all_claims {
            let own = names.iter().filter_map(|name| Some((*echo, name, by_link.get(name)?)));
            linked.entry(&echo.attribute).or_default().extend(own);
        }
        differences.retain_mut(|difference| {
            let Some(linked) = linked.get(top_name(&difference.path)) else { return true };
            let is_explained = |element: &Value| {
                linked.iter().any(|(echo, link, claims)| {
                    claims_of(element, echo.matching.keys(), &echo.peers, link).all(|it| claims.contains(&it))
                })
            };
            match &difference.path[1..] {
                _ if linked.iter().any(|(echo, ..)| echo.is_whole()) => false,
                [Step::Key(key)] => !is_explained(&key.clone().into()),
                [] if difference.by_element => {
                    for side in [&mut difference.recorded, &mut difference.live] {
                        *side =
                            side.map_children(|_, element| (!is_explained(element)).then(|| element.clone()));
                    }
                    !difference.recorded.items().is_empty() || !difference.live.items().is_empty()
                }
                _ => true,
            }
        });
    }
}

impl<'a> Claims<'a> {
    /// A sibling accounts for what it was and for what it is, since it reports the change between them.
    fn of(echo: &'a Echo, siblings: &[&Resource]) -> Self {
        let mut by_link = FxHashMap::<String, FxHashSet<Claim>>::default();
        for values in siblings.iter().flat_map(|sibling| views(sibling)) {
            if !meets(values, &echo.when) {
                continue;
            }
            for link in texts(values.get(&echo.link)) {
                let claims: Vec<Claim> =
                    claims_of(values, echo.matching.values(), &echo.sibling_peers, &link).collect();
                by_link.entry(link).or_default().extend(claims);
            }
        }
        Self { echo, by_link }
    }
}

fn views(resource: &Resource) -> impl Iterator<Item = &Value> {
    resource.recorded.iter().chain(&resource.live)
}

fn meets(values: &Value, conditions: &BTreeMap<String, String>) -> bool {
    conditions.iter().all(|(name, wanted)| match texts(values.get(name)).next() {
        Some(found) => found == *wanted,
        None => matches!(wanted.as_str(), "" | "0" | "false"),
    })
}

/// What an element needs explained, or what a sibling explains. It is never nothing.
fn claims_of<'v>(
    values: &Value,
    fields: impl Iterator<Item = &'v String>,
    peer_fields: &[String],
    link: &str,
) -> impl Iterator<Item = Claim> {
    let first = |value| texts(value).next().unwrap_or_default();
    let protocol = protocol_name(first(values.get("protocol").or_else(|| values.get("ip_protocol"))));
    let fields: Vec<String> = fields
        .map(|field| match field.as_str() {
            Echo::ITSELF => first(Some(values)),
            "protocol" | "ip_protocol" => protocol.clone(),
            // Resources disagree on how to write the ports of a rule that has none.
            "from_port" | "to_port" if !matches!(&*protocol, "tcp" | "udp" | "icmp" | "icmpv6") => {
                String::new()
            }
            _ => first(values.get(field)),
        })
        .collect();
    let mut peers = Vec::new();
    for value in peer_fields.iter().filter_map(|field| values.get(field)) {
        match value.as_bool() {
            // `self = true` is the owner as its own peer.
            Some(true) => peers.push(link.to_owned()),
            _ => peers.extend(texts(Some(value))),
        }
    }
    if peers.is_empty() {
        peers.push(String::new());
    }
    peers.into_iter().map(move |peer| (fields.clone(), peer))
}

fn protocol_name(protocol: String) -> String {
    match protocol.as_str() {
        "1" => "icmp".into(),
        "6" => "tcp".into(),
        "17" => "udp".into(),
        "58" => "icmpv6".into(),
        "-1" => "all".into(),
        _ => protocol.to_ascii_lowercase(),
    }
}

/// A plain value, or each of a list of them, as text. Empty values give nothing.
fn texts(value: Option<&Value>) -> impl Iterator<Item = String> {
    let values = value.map_or(&[][..], |value| value.as_items().unwrap_or(std::slice::from_ref(value)));
    let texts = values.iter().filter_map(|value| match value.kind() {
        Kind::String(text) => Some(plain_reference(text).into_owned()),
        Kind::Number(number) => Some(number.to_string()),
        Kind::Bool(true) => Some("true".into()),
        _ => None,
    });
    texts.filter(|text| !matches!(text.as_str(), "" | "0"))
}
