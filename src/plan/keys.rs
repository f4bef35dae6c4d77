//! Encryption keys that a plan disables, or takes an alias from, while its stack still uses them.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::rules;
use crate::model::{Action, Finding, Resource, Sources, Stack, Status, View, listed};
use crate::provider::key_switch;
use crate::provider::names::{ids_of, mentions, names_of, texts};

/// These only say who may use a key. They encrypt nothing with it.
const KEY_SETTINGS: [&str; 3] = ["_key_policy", "_kms_grant", "_crypto_key_iam_"];

pub(crate) fn disabled(stack: &Stack, sources: &Sources) -> Vec<Finding> {
    let switched_off =
        stack.resources.iter().filter(|it| it.action() == Some(Action::Update)).filter_map(|key| {
            let switch = key_switch(&key.address.type_name)?;
            let (before, after) = (switch.holds(key.live.as_ref()?), switch.holds(key.planned.as_ref()?));
            (before == Some(true) && after != Some(true)).then_some((key, switch.path, after.is_some()))
        });
    let keys: Vec<_> = switched_off.collect();
    let is_deleted_alias = |it: &&Resource| is_alias(it) && it.action() == Some(Action::Delete);
    let aliases: Vec<&Resource> = stack.resources.iter().filter(is_deleted_alias).collect();
    if keys.is_empty() && aliases.is_empty() {
        return Vec::new();
    }
    let users = Users::of(stack);
    let findings = keys.into_iter().filter_map(|(key, switch, is_sure)| {
        let users = listed(users.of_key(key).iter().map(|user| user.address.text()));
        let verb = if is_sure { "disables" } else { "may disable" };
        let message =
            (!users.is_empty()).then(|| format!("The plan {verb} this key, still in use by {users}."))?;
        let finding = Finding::new(rules::DESTROYS_SERVICE.clone(), stack, (&key.address).into(), message);
        let status = if is_sure { Status::Fail } else { Status::Unknown };
        let finding = Finding { status, keys: vec![switch.into()], ..finding };
        Some(finding.at(key.place(View::Planned, &[switch.into()]), sources))
    });
    let of_aliases = aliases.into_iter().filter_map(|alias| {
        let names = alias.live.iter().flat_map(|live| names_of(&alias.address.type_name, live));
        let users: Vec<&Resource> = names.filter_map(|name| users.0.get(&name)).flatten().copied().collect();
        // Another alias among them takes over the name.
        if users.is_empty() || users.iter().any(|user| is_alias(user)) {
            return None;
        }
        let users: BTreeSet<_> = users.iter().map(|user| user.address.text()).collect();
        let message = format!("The plan deletes this alias of a key, still in use by {}.", listed(users));
        let finding = Finding::new(rules::DESTROYS_SERVICE.clone(), stack, (&alias.address).into(), message);
        Some(finding.at(alias.place(View::Planned, &[]), sources))
    });
    findings.chain(of_aliases).collect()
}

fn is_alias(resource: &Resource) -> bool {
    resource.address.type_name.ends_with("_kms_alias")
}

/// The resources that stay, by each text in their planned values.
struct Users<'a>(FxHashMap<String, Vec<&'a Resource>>);

impl<'a> Users<'a> {
    fn of(stack: &'a Stack) -> Self {
        let mut users = FxHashMap::<String, Vec<&Resource>>::default();
        let is_setting = |it: &Resource| KEY_SETTINGS.iter().any(|part| it.address.type_name.contains(part));
        for resource in stack.resources.iter().filter(|it| it.is_current() && !is_setting(it)) {
            for text in resource.planned.iter().flat_map(mentions) {
                users.entry(text.into_owned()).or_default().push(resource);
            }
        }
        Self(users)
    }

    fn naming(&self, names: impl Iterator<Item = String>, named: &Resource) -> Vec<&'a Resource> {
        let users = names.filter_map(|name| self.0.get(&name)).flatten().copied();
        users.filter(|user| user.address.type_name != named.address.type_name).collect()
    }

    /// Those that name the key itself, an alias of it, or the key that it is a version of.
    fn of_key(&self, key: &Resource) -> Vec<&'a Resource> {
        let names = key
            .live
            .iter()
            .flat_map(|it| ids_of(&key.address.type_name, it).chain(texts(it.get("crypto_key"))));
        let mut users = Vec::new();
        for user in self.naming(names, key) {
            let type_name = &user.address.type_name;
            if is_alias(user) {
                users.extend(self.naming(user.planned.iter().flat_map(|it| names_of(type_name, it)), user));
            } else if !type_name.ends_with("_kms_crypto_key") {
                users.push(user);
            }
        }
        users.sort_by_key(|user| user.address.text());
        users.dedup_by_key(|user| user.address.text());
        users
    }
}
