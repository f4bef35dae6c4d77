//! The rows of AWS's own listings: the tagging API, Config and Resource Explorer. Each has an ARN.

use serde_json::Value as Json;

use super::listing::{Object, Scope};

pub(super) struct Arn<'a> {
    service: &'a str,
    pub scope: Scope,
    /// Empty for a bucket, a queue or a topic.
    resource_type: &'a str,
    rest: &'a str,
}

impl<'a> Arn<'a> {
    pub(super) fn parse(text: &'a str) -> Option<Self> {
        let ["arn", _, service, region, account, resource] = text.splitn(6, ':').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let resource = without_wildcard(resource).trim_start_matches('/');
        let (resource_type, rest) = match resource.split_once(['/', ':']) {
            // Only a name with a path starts with a slash.
            Some(("parameter", rest)) if rest.contains('/') => ("parameter", &resource["parameter".len()..]),
            Some(parts) => parts,
            None if matches!(service, "s3" | "sns" | "sqs") => ("", resource),
            None => (resource, resource),
        };
        Some(Self { service, scope: Scope::new(Some(account), Some(region)), resource_type, rest })
    }
}

/// A log group's ARN is written with and without `:*`.
pub(super) fn without_wildcard(arn: &str) -> &str {
    arn.strip_suffix(":*").unwrap_or(arn)
}

fn object(arn: &str, tags: &Json) -> Option<Object> {
    let Arn { service, scope, resource_type, rest } = Arn::parse(arn)?;
    let is_classic =
        resource_type == "loadbalancer" && service == "elasticloadbalancing" && !rest.contains('/');
    let cloud_type = format!("{service}:{resource_type}{}", if is_classic { "-classic" } else { "" });
    let last = rest.rsplit('/').next().unwrap_or(rest);
    let mut object =
        Object::of_cloud_type(&cloud_type, vec![without_wildcard(arn).to_owned()], |form| match form {
            "whole" => arn,
            "last" => last,
            _ => rest,
        });
    let name = if object.id == arn { last.to_owned() } else { object.id.clone() };
    let family =
        rest.rsplit_once(':').filter(|_| resource_type == "task-definition").map(|(it, _)| it.to_owned());
    object.fields.extend([("arn".to_owned(), arn.to_owned()), ("name".to_owned(), name)]);
    object.fields.extend(family.map(|family| ("family".to_owned(), family)));
    object.add_tags(tags);
    Some(Object { scope, ..object })
}

pub(super) fn tagged(row: &Json) -> Option<Vec<Object>> {
    Some(vec![object(row["ResourceARN"].as_str()?, &row["Tags"])?])
}

pub(super) fn explored(row: &Json) -> Option<Vec<Object>> {
    let properties = row["Properties"].as_array().into_iter().flatten();
    let tags = properties.filter(|it| it["Name"] == "tags").map(|it| &it["Data"]).next();
    let mut object = object(row["Arn"].as_str()?, tags.unwrap_or(&Json::Null))?;
    object.scope = Scope::new(row["OwningAccountId"].as_str(), row["Region"].as_str());
    Some(vec![object])
}

/// An item of a snapshot, or a result of `select-resource-config`, which is JSON inside a string.
pub(super) fn recorded(row: &Json) -> Option<Vec<Object>> {
    if let Some(text) = row.as_str() {
        return serde_json::from_str::<Json>(text)
            .ok()
            .filter(Json::is_object)
            .and_then(|row| recorded(&row));
    }
    let is_deleted =
        row["configurationItemStatus"].as_str().is_some_and(|it| it.starts_with("ResourceDeleted"));
    // These record facts about other objects, and have no ARN.
    let is_report = row["resourceType"]
        .as_str()
        .is_some_and(|it| it.ends_with("Compliance") || it.ends_with("Inventory"));
    if is_deleted || is_report {
        return Some(Vec::new());
    }
    let mut object = object(row["arn"].as_str().or(row["ARN"].as_str())?, &row["tags"])?;
    if let Some(name) = row["resourceName"].as_str().filter(|_| &*object.type_name == "aws_security_group") {
        object.fields.insert("name".into(), name.into());
    }
    object.add_fields(&row["configuration"]);
    Some(vec![object])
}
