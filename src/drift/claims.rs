//! Matches the elements of a mirror attribute to the siblings that made them.

use rustc_hash::FxHashSet;

use super::estate::Link;
use crate::model::Value;
use crate::provider::Echo;
use crate::provider::names::texts;

/// BigQuery reads these roles back under their older names.
const BASIC_ROLES: [(&str, &str); 3] = [
    ("roles/bigquery.dataOwner", "OWNER"),
    ("roles/bigquery.dataEditor", "WRITER"),
    ("roles/bigquery.dataViewer", "READER"),
];
/// Google's IAM resources put the kind before a member, and a dataset's `access` has a field for each kind.
const MEMBER_KINDS: [&str; 5] = ["user:", "serviceAccount:", "group:", "domain:", "iamMember:"];
/// The peer of a rule that admits the members of its own group.
const OWNER: &str = ".";

/// The values of an echo's matching fields, and one peer.
type Claim = (Vec<String>, String);

/// The elements that some siblings account for.
pub(super) struct Claims<'a> {
    echoes: &'a [Echo],
    /// With the position of the echo.
    claims: FxHashSet<(usize, Claim)>,
    used_echoes: FxHashSet<usize>,
    /// What the siblings call the owner.
    names: FxHashSet<&'a str>,
}

impl<'a> Claims<'a> {
    pub(crate) fn of<'l: 'a>(echoes: &'a [Echo], links: impl Iterator<Item = &'a Link<'l>>) -> Self {
        let mut all =
            Self { echoes, claims: <_>::default(), used_echoes: <_>::default(), names: <_>::default() };
        for link in links.filter(|link| !echoes[link.echo].is_whole()) {
            let echo = &echoes[link.echo];
            let claims =
                claims_of(link.values, echo.matching.values(), &echo.sibling_peers, |it| it == link.name);
            all.claims.extend(claims.into_iter().map(|claim| (link.echo, claim)));
            all.used_echoes.insert(link.echo);
            all.names.insert(&link.name);
        }
        all
    }

    pub(crate) fn cover(&self, element: &Value) -> bool {
        self.used_echoes.iter().any(|at| {
            let echo = &self.echoes[*at];
            let needed = claims_of(element, echo.matching.keys(), &echo.peers, |it| self.names.contains(it));
            needed.into_iter().all(|claim| self.claims.contains(&(*at, claim)))
        })
    }
}

/// What an element needs explained, or what a sibling explains. It is never nothing.
fn claims_of<'v>(
    values: &Value,
    fields: impl ExactSizeIterator<Item = &'v String>,
    peer_fields: &[String],
    is_owner: impl Fn(&str) -> bool,
) -> Vec<Claim> {
    let protocol = protocol_of(values).unwrap_or_default();
    let spellings = |field: &String| -> Vec<String> {
        match field.as_str() {
            Echo::ITSELF => texts(Some(values)).collect(),
            "protocol" | "ip_protocol" => vec![protocol.clone()],
            _ if is_void_port(field, values) => Vec::new(),
            _ => texts(values.get(field)).map(plain_role).collect(),
        }
    };
    let mut columns: Vec<Vec<String>> = fields.map(spellings).collect();
    let rows: Vec<Vec<String>> = match columns.as_mut_slice() {
        // One sibling may list many elements, as one that holds all of a role's policies does.
        [only] if only.len() > 1 => only.drain(..).map(|text| vec![text]).collect(),
        columns => vec![columns.iter_mut().map(|column| column.pop().unwrap_or_default()).collect()],
    };
    let mut peers = Vec::new();
    for value in peer_fields.iter().filter_map(|field| values.get(field)) {
        let is_self = |peer: &str| value.as_bool() == Some(true) || is_owner(peer);
        peers.extend(
            texts(Some(value)).map(|peer| if is_self(&peer) { OWNER.into() } else { plain_member(peer) }),
        );
    }
    if peers.is_empty() {
        peers.push(String::new());
    }
    rows.iter().flat_map(|row| peers.iter().map(|peer| (row.clone(), peer.clone()))).collect()
}

/// Whether this is a port of a rule whose protocol has none. Resources disagree on how to write those.
pub(super) fn is_void_port(field: &str, rule: &Value) -> bool {
    matches!(field, "from_port" | "to_port")
        && protocol_of(rule).is_some_and(|protocol| !matches!(&*protocol, "tcp" | "udp" | "icmp" | "icmpv6"))
}

fn protocol_of(rule: &Value) -> Option<String> {
    let protocol = texts(rule.get("protocol").or_else(|| rule.get("ip_protocol"))).next()?;
    Some(match protocol.as_str() {
        "1" => "icmp".into(),
        "6" => "tcp".into(),
        "17" => "udp".into(),
        "58" => "icmpv6".into(),
        "-1" => "all".into(),
        _ => protocol.to_ascii_lowercase(),
    })
}

fn plain_role(role: String) -> String {
    BASIC_ROLES.iter().find(|(long, _)| *long == role).map_or(role, |(_, short)| (*short).into())
}

fn plain_member(member: String) -> String {
    // AWS may put the account before a security group's id.
    if let Some((_, group)) = member.split_once('/').filter(|(_, id)| id.starts_with("sg-")) {
        return group.into();
    }
    MEMBER_KINDS.iter().find_map(|kind| member.strip_prefix(kind)).map(str::to_lowercase).unwrap_or(member)
}
