//! The rows of `gcloud asset search-all-resources` and `gcloud asset list`.

use serde_json::Value as Json;

use super::listing::{Object, Scope};

/// One spelling for a name, a link and an id: from `projects/` on, with one word for a zone, a region and a location.
pub(super) fn path(name: &str) -> Option<String> {
    let path = &name[name.find("projects/")?..];
    Some(path.replace("/zones/", "/locations/").replace("/regions/", "/locations/"))
}

pub(super) fn project_of(path: &str) -> Option<&str> {
    path.strip_prefix("projects/")?.split('/').next()
}

pub(super) fn objects(row: &Json) -> Option<Vec<Object>> {
    let (_, own) = row["name"].as_str()?.strip_prefix("//")?.split_once('/')?;
    let last = own.rsplit('/').next().unwrap_or(own);
    let mut names = Vec::from_iter(path(own));
    // A name has its project's id or number, and the row gives the number.
    let number = row["project"].as_str().or(row["ancestors"][0].as_str()).and_then(project_of);
    let renamed = project_of(own).zip(number).map(|(id, number)| own.replacen(id, number, 1));
    names.extend(renamed.as_deref().and_then(path));
    let mut object =
        Object::of_cloud_type(
            row["assetType"].as_str()?,
            names,
            |form| if form == "last" { last } else { own },
        );
    let data = &row["resource"]["data"];
    object.fields.insert("name".into(), last.into());
    object.fields.insert("self_link".into(), own.into());
    [&row["additionalAttributes"], data].into_iter().for_each(|values| object.add_fields(values));
    object.fields.entry("email".into()).or_insert(last.into());
    [&row["labels"], &data["labels"]].into_iter().for_each(|labels| object.add_tags(labels));
    let location = row["location"].as_str().or(row["resource"]["location"].as_str());
    Some(vec![Object { scope: Scope::new(None, location), ..object }])
}
