//! Random states, made from the providers' own schemas.

use fastrand::Rng;
use serde_json::json;

use super::*;
use crate::model::Type;
use crate::provider::{Schema, schema};

const TYPES: [&str; 12] = [
    "aws_dynamodb_table",
    "aws_iam_role",
    "aws_instance",
    "aws_lb_listener",
    "aws_s3_bucket",
    "aws_security_group",
    "azurerm_network_security_group",
    "azurerm_storage_account",
    "google_compute_firewall",
    "google_storage_bucket",
    "huaweicloud_obs_bucket",
    "huaweicloud_vpc_network_acl",
];

/// Makes the same state from the same `content`, whatever `spelling` is.
struct Maker {
    content: Rng,
    spelling: Rng,
    /// How many settable leaves have been made, and which one to make differently.
    leaves: usize,
    edited: Option<usize>,
}

impl Maker {
    fn state(type_name: &str, seed: u64, spelling: u64, edited: Option<usize>) -> (Json, usize) {
        let mut maker =
            Self { content: Rng::with_seed(seed), spelling: Rng::with_seed(spelling), leaves: 0, edited };
        (maker.object(schema(Mode::Managed, type_name).unwrap()), maker.leaves)
    }

    fn object(&mut self, schema: &Schema) -> Json {
        let members = schema.members().iter().filter(|member| member.settable).map(|member| {
            let value = if self.content.u8(..4) == 0 {
                self.empty(&member.ty)
            } else {
                self.value(&member.ty, member.nested)
            };
            (member.name.to_string(), value)
        });
        Json::Object(members.collect())
    }

    fn empty(&mut self, ty: &Type) -> Json {
        match ty {
            _ if self.spelling.bool() => Json::Null,
            Type::String => json!(""),
            Type::Bool => json!(false),
            Type::List(_) | Type::Set(_) => json!([]),
            Type::Map(_) => json!({}),
            _ => Json::Null,
        }
    }

    fn value(&mut self, ty: &Type, nested: Option<&Schema>) -> Json {
        if let Some(element) = ty.element() {
            let mut items: Vec<Json> =
                (0..self.content.usize(1..3)).map(|_| self.value(element, nested)).collect();
            match ty {
                Type::Map(_) => return (0..).map(|at| format!("k{at}")).zip(items).collect(),
                Type::Set(_) => self.spelling.shuffle(&mut items),
                _ => {}
            }
            return items.into();
        }
        if let Some(nested) = nested {
            return self.object(nested);
        }
        let is_edited = self.edited == Some(self.leaves);
        self.leaves += 1;
        let number = self.content.u32(1..u32::MAX) + u32::from(is_edited);
        match ty {
            Type::Bool => json!(number.is_multiple_of(2)),
            Type::Number => json!(number),
            _ if self.content.u8(..4) == 0 => self.policy(number),
            _ => json!(format!("s{number}")),
        }
    }

    fn policy(&mut self, number: u32) -> Json {
        let mut actions = [format!("s3:Get{number}"), "s3:Put".into()];
        self.spelling.shuffle(&mut actions);
        let resource = if self.spelling.bool() { json!("*") } else { json!(["*"]) };
        let mut statements = [json!({"Action": actions, "Resource": resource}), json!({"Effect": "Deny"})];
        self.spelling.shuffle(&mut statements);
        let policy = json!({"Statement": statements});
        json!(if self.spelling.bool() { format!("{policy:#}") } else { policy.to_string() })
    }
}

#[test]
fn a_respelt_state_has_no_drift_and_any_one_edit_is_found() {
    for (seed, type_name) in (0..240).zip(TYPES.iter().cycle()) {
        let (recorded, leaves) = Maker::state(type_name, seed, 1, None);
        let (respelt, _) = Maker::state(type_name, seed, 2, None);
        assert_eq!(drifted(type_name, recorded.clone(), respelt), [""; 0], "seed {seed}");
        let (edited, _) = Maker::state(type_name, seed, 2, Some(Rng::with_seed(seed).usize(..leaves)));
        assert_eq!(drifted(type_name, recorded, edited).len(), 1, "seed {seed}");
    }
}
