//! RFS names a resource by type, name and index alone. The template gives back its module and its kind of key.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::input::agreement::{MAX_COMPARED, declares_most, likeness};
use crate::model::{
    Action, Address, Cause, Code, Diagnostic, InstanceKey, Mode, ModulePath, Resource, Stack, Step, Unknown,
    Value,
};

pub(crate) fn bare(
    mode: Mode,
    type_name: &str,
    name: &str,
    index: Option<&str>,
) -> Result<Address, &'static str> {
    if type_name.is_empty() || name.is_empty() {
        return Err("has a resource without a type or a name");
    }
    let key = index.filter(|text| !text.is_empty()).map_or(InstanceKey::None, |text| {
        let rendered = serde_json::from_str(text).ok().filter(|key| *key != InstanceKey::None);
        rendered.unwrap_or_else(|| InstanceKey::Name(text.into()))
    });
    Ok(Address::in_root(mode, type_name.into(), name.into(), key))
}

pub(crate) fn id_of(resource: &Resource) -> Option<&str> {
    resource.recorded.as_ref().or(resource.live.as_ref())?.get("id")?.as_str()
}

/// `[0]` and `["0"]` look alike in RFS.
pub(super) fn loose(key: &InstanceKey) -> InstanceKey {
    if let InstanceKey::Index(index) = key {
        InstanceKey::Name(index.to_string().into())
    } else {
        key.clone()
    }
}

fn block(address: &Address) -> (Mode, &str, &str) {
    (address.mode, &address.type_name, &address.name)
}

fn moved(address: &Address, module: ModulePath, key: &InstanceKey) -> Address {
    Address::new(module, address.mode, address.type_name.clone(), address.name.clone(), key.clone())
}

/// Whether a template declares most of the stack's resources.
pub(crate) fn are_declared(stack: &Stack, template: &Stack) -> bool {
    let declared: FxHashSet<_> = template.resources.iter().map(|resource| block(&resource.address)).collect();
    declares_most(&stack.resources, |resource| declared.contains(&block(&resource.address)))
}

/// Gives each resource the address of its instance in the template, and failing that one that no other has.
pub(crate) fn resolve(stack: &mut Stack, template: &[Resource]) {
    let mut instances = FxHashMap::<_, Vec<_>>::default();
    let mut modules = FxHashMap::default();
    for instance in template {
        let address = &instance.address;
        instances.entry((block(address), loose(&address.key))).or_default().push(instance);
        let module = modules.entry(block(address)).or_insert(Some(&address.module));
        *module = module.filter(|module| **module == address.module);
    }
    let mut groups: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (at, Resource { address, .. }) in stack.resources.iter().enumerate() {
        groups.entry((block(address), loose(&address.key))).or_default().push(at);
    }
    let mut resolved = Vec::with_capacity(stack.resources.len());
    for (name, positions) in &groups {
        let namesakes: Vec<&Resource> = positions.iter().map(|at| &stack.resources[*at]).collect();
        let candidates = instances.get(name).map_or(&[][..], Vec::as_slice);
        let mut taken = FxHashSet::default();
        for ((at, resource), partner) in positions.iter().zip(&namesakes).zip(pair(&namesakes, candidates)) {
            let own = &resource.address;
            let address = match partner {
                Some(instance) => instance.address.clone(),
                None if namesakes.len() == 1 && candidates.is_empty() => {
                    moved(own, modules.get(&name.0).copied().flatten().cloned().unwrap_or_default(), &own.key)
                }
                None => {
                    let id = id_of(resource).filter(|id| taken.insert(*id));
                    let key = InstanceKey::Name(id.map_or_else(|| format!("new-{at}").into(), Into::into));
                    let message = format!(
                        "several resources are called {own} and RFS does not give their modules, so each is named by its id"
                    );
                    stack.problems.push(Diagnostic::warning(
                        Code::IncompleteRfsData,
                        message,
                        stack.anchor.clone(),
                    ));
                    moved(own, ModulePath::default().child("_", key), &own.key)
                }
            };
            resolved.push((*at, address));
        }
    }
    for (at, address) in resolved {
        rename(&mut stack.resources[at], address);
    }
}

/// What the provider has yet to compute names its own resource.
fn rename(resource: &mut Resource, address: Address) {
    let renamed =
        |_: &Step, value: &Value| match value.as_unknown().map(|unknown| (&unknown.ty, &*unknown.causes)) {
            Some((ty, [Cause::Attribute { attribute, .. }])) => {
                let own = Cause::Attribute { resource: address.clone(), attribute: attribute.clone() };
                Some(value.with_content(Unknown::new(ty.clone(), own).into()))
            }
            _ => Some(value.clone()),
        };
    if let Some(planned) = resource.planned.as_mut().filter(|_| address != resource.address) {
        *planned = planned.map_children(renamed);
    }
    resource.address = address;
}

/// For each resource, the instance that it alone is most like, and that is most like it.
fn pair<'t>(resources: &[&Resource], instances: &[&'t Resource]) -> Vec<Option<&'t Resource>> {
    let mut partners = vec![None; resources.len()];
    if resources.len().max(instances.len()) > MAX_COMPARED {
        return partners;
    }
    let is_wanted = |at: &usize| resources.len() == 1 || resources[*at].action() != Some(Action::Delete);
    let (mut rows, mut columns): (Vec<usize>, Vec<usize>) =
        ((0..resources.len()).filter(is_wanted).collect(), (0..instances.len()).collect());
    let score = |resource: &Resource, instance: &Resource| {
        let values = resource.planned.as_ref().or(resource.recorded.as_ref());
        values.zip(instance.planned.as_ref()).map_or(0, |(values, declared)| likeness(values, declared))
    };
    let scores: Vec<Vec<i64>> = resources
        .iter()
        .map(|resource| instances.iter().map(|instance| score(resource, instance)).collect())
        .collect();
    let best = |among: &[usize], score: &dyn Fn(usize) -> i64| {
        let top = among.iter().copied().max_by_key(|at| score(*at))?;
        among.iter().all(|at| *at == top || score(*at) < score(top)).then_some(top)
    };
    loop {
        let pairs = rows.iter().filter_map(|row| {
            let column = best(&columns, &|column| scores[*row][column])?;
            (best(&rows, &|other| scores[other][column]) == Some(*row)).then_some((*row, column))
        });
        let pairs: Vec<_> = pairs.collect();
        if pairs.is_empty() {
            return partners;
        }
        for (row, column) in pairs {
            partners[row] = Some(instances[column]);
            rows.retain(|other| *other != row);
            columns.retain(|other| *other != column);
        }
    }
}
