//! How many instances each block has.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::modules::Calls;
use super::{Check, Offence, rules};
use crate::model::{Address, InstanceKey};

const MAX_INSTANCES: usize = 1024;

impl Check<'_> {
    /// The instances of a module are told by the resources in them.
    pub fn instances(&mut self, calls: &Calls) {
        let (mut counts, mut modules) = (BTreeMap::new(), FxHashSet::default());
        for resource in &self.package.stack.resources {
            let address = &resource.address;
            if address.key != InstanceKey::None {
                let header = resource.declaration.as_ref().map(|declaration| declaration.header());
                counts.entry(without_last_key(address.text())).or_insert((0, header)).0 += 1;
            }
            // Each module instance that it lies in.
            let ends = address.module.match_indices("].module.").map(|(at, _)| &address.module[..=at]);
            for instance in
                ends.chain([&*address.module]).filter(|own| own.ends_with(']') && modules.insert(*own))
            {
                let header = || calls.get(&Address::without_keys(instance)).copied();
                counts.entry(without_last_key(instance)).or_insert_with(|| (0, header())).0 += 1;
            }
        }
        for (address, (count, header)) in counts.into_iter().filter(|(_, (count, _))| *count > MAX_INSTANCES)
        {
            let location = header.and_then(|header| self.locate(header));
            let offence = Offence { rule: &rules::INSTANCES_UNCONFIRMED, address, key: "", location };
            self.refuse(offence, format!("it has {count} instances"));
        }
    }
}

/// Inside a key, a quote is escaped, so `["` can only open one or end it.
fn without_last_key(address: &str) -> &str {
    let start = match address.strip_suffix("\"]") {
        Some(open) => open.rfind("[\""),
        None => address.rfind('['),
    };
    &address[..start.unwrap_or(address.len())]
}
