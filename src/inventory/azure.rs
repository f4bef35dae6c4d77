//! The rows of Azure Resource Graph.

use serde_json::Value as Json;

use super::listing::{Object, Scope};

/// With the subnets and security rules that are inside its properties.
pub(super) fn objects(row: &Json) -> Option<Vec<Object>> {
    let cloud_type = row["type"].as_str()?.to_lowercase();
    let whole = object(row, &cloud_type, row)?;
    let part_key = match &*whole.type_name {
        "azurerm_virtual_network" => "subnets",
        "azurerm_network_security_group" => "securityRules",
        _ => return Some(vec![whole]),
    };
    let parts = row["properties"][part_key].as_array().into_iter().flatten().map(|part| {
        let mut part = object(part, &format!("{cloud_type}/{}", part_key.to_lowercase()), row)?;
        part.fields.insert("parent".into(), whole.id.clone());
        Some(part)
    });
    let parts: Vec<Object> = parts.collect::<Option<_>>()?;
    Some(std::iter::once(whole).chain(parts).collect())
}

fn object(own: &Json, cloud_type: &str, row: &Json) -> Option<Object> {
    let id = own["id"].as_str()?;
    let mut object = Object::of_cloud_type(cloud_type, vec![id.to_lowercase()], |_| id);
    object.add_fields(own);
    object.add_fields(row);
    object.add_tags(&row["tags"]);
    Some(Object { scope: Scope::new(row["subscriptionId"].as_str(), row["location"].as_str()), ..object })
}
