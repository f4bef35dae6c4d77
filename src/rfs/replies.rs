//! The service's replies. Any field may be missing or null. Statuses stay strings, since new ones may be added.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Deserializer, Serialize};

/// Reads null as the default, like an absent field.
fn lenient<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(from: D) -> Result<T, D::Error> {
    Option::deserialize(from).map(Option::unwrap_or_default)
}

/// Values are documented as strings. Any other JSON value is kept as its JSON text.
fn text<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    Ok(match serde_json::Value::deserialize(from)? {
        serde_json::Value::Null => None,
        serde_json::Value::String(text) => Some(text),
        other => Some(other.to_string()),
    })
}

fn time<'de, D: Deserializer<'de>>(from: D) -> Result<Option<DateTime<Utc>>, D::Error> {
    Ok(text(from)?.and_then(|text| text.parse().ok()))
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PageInfo {
    #[serde(deserialize_with = "lenient")]
    pub next_marker: String,
    #[serde(deserialize_with = "lenient")]
    pub previous_marker: String,
}

/// One page of any list.
#[derive(Deserialize)]
#[serde(bound = "T: Deserialize<'de>")]
pub struct Page<T> {
    #[serde(
        rename = "stacks",
        alias = "stack_resources",
        alias = "execution_plans",
        alias = "stack_instances",
        alias = "projects",
        alias = "hooks",
        alias = "resources"
    )]
    pub items: Option<Vec<T>>,
    #[serde(default, deserialize_with = "lenient")]
    pub page_info: PageInfo,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Variables {
    #[serde(deserialize_with = "lenient")]
    pub vars_structure: Vec<Variable>,
    #[serde(deserialize_with = "lenient")]
    pub vars_body: String,
    #[serde(deserialize_with = "lenient")]
    pub vars_uri_content: String,
}

#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Variable {
    #[serde(deserialize_with = "lenient")]
    pub var_key: String,
    #[serde(deserialize_with = "lenient")]
    pub var_value: String,
    /// If present, the value is ciphertext.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub encryption: Option<serde_json::Value>,
}

/// In a list it has no variables.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Stack {
    #[serde(deserialize_with = "lenient")]
    pub stack_name: String,
    #[serde(deserialize_with = "lenient")]
    pub stack_id: String,
    #[serde(deserialize_with = "lenient")]
    pub status: String,
    #[serde(deserialize_with = "time")]
    pub update_time: Option<DateTime<Utc>>,
    #[serde(flatten)]
    pub variables: Variables,
}

impl Stack {
    pub fn was_never_deployed(&self) -> bool {
        self.status == "CREATION_COMPLETE"
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct StackResource {
    /// In a saved reply.
    #[serde(skip)]
    pub line: Option<usize>,
    #[serde(deserialize_with = "lenient")]
    pub logical_resource_type: String,
    #[serde(deserialize_with = "lenient")]
    pub logical_resource_name: String,
    #[serde(deserialize_with = "text")]
    pub index_key: Option<String>,
    #[serde(deserialize_with = "lenient")]
    pub physical_resource_id: String,
    #[serde(deserialize_with = "lenient")]
    pub resource_status: String,
    #[serde(deserialize_with = "lenient")]
    pub resource_attributes: Vec<ResourceAttribute>,
}

impl StackResource {
    /// RFS still lists a deleted resource, with or without its last attributes. One whose deletion failed still exists.
    pub fn is_deleted(&self) -> bool {
        self.resource_status == "DELETION_COMPLETE"
    }

    /// A creation can also fail after the object was made, and then it has an id or attributes.
    pub fn was_never_made(&self) -> bool {
        self.resource_status == "CREATION_FAILED"
            && self.physical_resource_id.is_empty()
            && self.resource_attributes.is_empty()
    }
}

#[derive(Deserialize)]
pub struct ResourceAttribute {
    pub key: String,
    #[serde(default, deserialize_with = "text")]
    pub value: Option<String>,
}

/// In a list it has no variables.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Plan {
    #[serde(deserialize_with = "lenient")]
    pub execution_plan_name: String,
    #[serde(deserialize_with = "lenient")]
    pub execution_plan_id: String,
    #[serde(deserialize_with = "lenient")]
    pub status: String,
    #[serde(deserialize_with = "time")]
    pub create_time: Option<DateTime<Utc>>,
    /// Counts of what it adds, updates, deletes and imports.
    #[serde(deserialize_with = "lenient")]
    pub summary: serde_json::Map<String, serde_json::Value>,
    #[serde(flatten)]
    pub variables: Variables,
}

impl Plan {
    pub fn is_available(&self) -> bool {
        self.status == "AVAILABLE"
    }

    pub fn is_being_made(&self) -> bool {
        self.status == "CREATION_IN_PROGRESS"
    }
}

#[derive(Deserialize)]
pub struct PlanItems {
    #[serde(default, deserialize_with = "lenient")]
    pub execution_plan_items: Vec<PlanItem>,
    /// The digest of the reply as it was read.
    #[serde(skip)]
    pub sha256: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PlanItem {
    /// In a saved reply.
    #[serde(skip)]
    pub line: Option<usize>,
    #[serde(deserialize_with = "lenient")]
    pub resource_type: String,
    #[serde(deserialize_with = "lenient")]
    pub resource_name: String,
    #[serde(deserialize_with = "text")]
    pub index: Option<String>,
    #[serde(deserialize_with = "lenient")]
    pub resource_id: String,
    #[serde(deserialize_with = "lenient")]
    pub mode: String,
    #[serde(deserialize_with = "lenient")]
    pub action: String,
    pub action_reason: Option<String>,
    #[serde(deserialize_with = "lenient")]
    pub drifted: bool,
    #[serde(deserialize_with = "lenient")]
    pub imported: bool,
    #[serde(deserialize_with = "lenient")]
    pub attributes: Vec<ChangedAttribute>,
}

#[derive(Deserialize)]
pub struct ChangedAttribute {
    pub name: String,
    #[serde(default, deserialize_with = "text")]
    pub previous_value: Option<String>,
    #[serde(default, deserialize_with = "text")]
    pub target_value: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct StackSet {
    #[serde(deserialize_with = "lenient")]
    pub stack_set_name: String,
    #[serde(deserialize_with = "lenient")]
    pub stack_set_id: String,
    #[serde(flatten)]
    pub variables: Variables,
}

/// One instance of a stack set. The reply to a list call leaves out its overrides.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct StackInstance {
    #[serde(deserialize_with = "lenient")]
    pub region: String,
    #[serde(deserialize_with = "lenient")]
    pub stack_domain_id: String,
    #[serde(deserialize_with = "lenient")]
    pub stack_name: String,
    #[serde(deserialize_with = "lenient")]
    pub stack_id: String,
    #[serde(deserialize_with = "lenient")]
    pub status: String,
    #[serde(deserialize_with = "lenient")]
    pub var_overrides: Variables,
}

/// The reply of EstimateExecutionPlanPrice.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Prices {
    #[serde(deserialize_with = "lenient")]
    pub currency: String,
    pub items: Option<Vec<PricedItem>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PricedItem {
    #[serde(deserialize_with = "lenient")]
    pub resource_type: String,
    #[serde(deserialize_with = "lenient")]
    pub resource_name: String,
    #[serde(deserialize_with = "text")]
    pub index: Option<String>,
    #[serde(deserialize_with = "lenient")]
    pub module_address: String,
    #[serde(deserialize_with = "lenient")]
    pub supported: bool,
    #[serde(deserialize_with = "lenient")]
    pub resource_price: Vec<Price>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Price {
    #[serde(deserialize_with = "lenient")]
    pub charge_mode: String,
    #[serde(deserialize_with = "lenient")]
    pub period_type: String,
    pub period_count: Option<u32>,
    /// For all `period_count` periods, after discounts.
    pub sale_price: Option<f64>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Hook {
    #[serde(deserialize_with = "lenient")]
    pub hook_name: String,
    #[serde(deserialize_with = "lenient")]
    pub hook_id: String,
    #[serde(deserialize_with = "lenient")]
    pub default_version: String,
    #[serde(deserialize_with = "lenient")]
    configuration: HookConfiguration,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct HookConfiguration {
    target_stacks: Option<String>,
    failure_mode: Option<String>,
}

/// A value that is not documented yet counts as the stricter one.
impl Hook {
    pub fn applies(&self) -> bool {
        self.configuration.target_stacks.as_ref().is_some_and(|target| target != "NONE")
    }

    pub fn only_warns(&self) -> bool {
        self.configuration.failure_mode.as_ref().is_none_or(|mode| mode == "WARN")
    }
}

#[derive(Clone, Deserialize)]
pub(super) struct Project {
    pub id: String,
    #[serde(default, deserialize_with = "lenient")]
    pub domain_id: String,
}
