//! A resource that only configures another, such as a bucket's policy, often takes its owner's name as its id.
//! That name must not be read as its own.

use super::subjects::Subject;
use crate::model::Value;
use crate::provider;

/// The attributes by which other resources name this one.
pub fn own_identities(subject: &Subject<'_>) -> Vec<&'static str> {
    let address = &subject.resource.address;
    let mut names = provider::identities(&address.type_name).to_vec();
    let text = |name: &str| subject.values.get(name).and_then(Value::as_str);
    // `aws_s3_bucket_policy` extends `aws_s3_bucket`.
    let extends_a_type = || {
        let mut stems = address.type_name.match_indices('_').skip(1).map(|(at, _)| &address.type_name[..at]);
        stems.any(|stem| provider::schema(address.mode, stem).is_some())
    };
    // A resource's own ARN is computed, so one that the template gives is another's.
    let is_arn_given = || {
        let arn = provider::schema(address.mode, &address.type_name).and_then(|schema| schema.member("arn"));
        arn.is_some_and(|arn| !arn.computed)
    };
    if text("arn").is_some() && is_arn_given() && extends_a_type() {
        names.retain(|name| *name != "arn");
    }
    let is_link = |id: &str| {
        let mut attributes = subject.values.entries().iter();
        attributes.any(|(name, value)| value.as_str() == Some(id) && !names.contains(&&**name))
    };
    if text("id").is_some_and(is_link) && extends_a_type() {
        names.retain(|name| *name != "id");
    }
    names
}
