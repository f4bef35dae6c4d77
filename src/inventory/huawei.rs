//! The rows of Huawei Cloud's Config service.

use serde_json::Value as Json;

use super::listing::{Listing, Object, Scope};
use crate::model::Str;

pub(super) fn objects(row: &Json) -> Option<Vec<Object>> {
    let cloud_type = format!("{}.{}", row["provider"].as_str()?, row["type"].as_str()?);
    let (id, name) = (row["id"].as_str()?, row["name"].as_str().unwrap_or_default());
    let mut object =
        Object::of_cloud_type(
            &cloud_type,
            vec![id.to_lowercase()],
            |form| if form == "name" { name } else { id },
        );
    object.fields.insert("name".into(), name.into());
    object.add_tags(&row["tags"]);
    Some(vec![Object { scope: Scope::new(None, row["region_id"].as_str()), ..object }])
}

/// Of the service's rows, those of one region and those that have none. `None` if a row is not as documented.
pub fn listing(name: Str, rows: &[Json], region: &str) -> Option<Listing> {
    let all: Vec<Vec<Object>> = rows.iter().map(objects).collect::<Option<_>>()?;
    let scope = Scope::new(None, Some(region));
    let objects = all.into_iter().flatten().filter(|object| object.scope.may_be(&scope)).collect();
    Some(Listing { name, objects, ..Listing::default() })
}
