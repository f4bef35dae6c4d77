//! What is known of an attribute's text before the provider has made it.

use crate::model::Address;

/// Endings of the names of attributes that identify one particular thing.
const PARTICULAR: [&str; 16] = [
    "id",
    "ids",
    "name",
    "email",
    "self_link",
    "urn",
    "ip",
    "ips",
    "ip_v4",
    "ip_v6",
    "address",
    "addresses",
    "fqdn",
    "number",
    "url",
    "endpoint",
];

/// Networks whose ranges the cloud keeps far narrower than the whole internet.
const NETWORKS: [&str; 7] = [
    "aws_vpc",
    "aws_default_vpc",
    "aws_subnet",
    "aws_vpc_ipv4_cidr_block_association",
    "huaweicloud_vpc",
    "huaweicloud_vpc_subnet",
    "google_compute_subnetwork",
];

/// The prefix and suffix of an attribute that names one particular thing, and so is never a wildcard, a word for
/// everyone or a vast range. `None` for any other attribute.
pub fn spelling(resource: &Address, attribute: &str) -> Option<(&'static str, &'static str)> {
    let type_name = super::canonical_type(&resource.type_name);
    // These only repeat what they are given, which may be anything.
    let is_cloud = ["aws_", "azurerm_", "google_", "huaweicloud_", "random_"]
        .iter()
        .any(|prefix| type_name.starts_with(prefix));
    let name = attribute.rsplit('.').next().filter(|_| is_cloud)?;
    let ends_in =
        |word: &str| name.strip_suffix(word).is_some_and(|rest| rest.is_empty() || rest.ends_with('_'));
    match (type_name, name) {
        _ if ends_in("arn") || ends_in("arns") => Some(("arn:", "")),
        ("google_service_account", "email") => Some(("", ".iam.gserviceaccount.com")),
        (_, "member" | "writer_identity")
            if type_name.starts_with("google_") && !type_name.ends_with("_member") =>
        {
            Some(("serviceAccount:", ""))
        }
        ("google_project_iam_custom_role", "id" | "name") => Some(("projects/", "")),
        ("google_organization_iam_custom_role", "id" | "name") => Some(("organizations/", "")),
        _ if NETWORKS.contains(&type_name) && name.contains("cidr") => Some(("", "")),
        _ => PARTICULAR.iter().any(|word| ends_in(word)).then_some(("", "")),
    }
}
