//! Makes of a template's values what the provider would.

use rustc_hash::FxHashMap;

use super::{Schema, SchemaAttribute};
use crate::model::convert::convert;
use crate::model::{Kind, Map, Marks, Refinement, Step, Type, Value};

impl Schema {
    /// Makes of a template's values what the provider would: converts each to its type, orders sets,
    /// turns a list of one block into an object where the schema nests it singly, and marks what is sensitive.
    /// Adds nothing. What does not convert, or is not listed, stays as it is. Origins survive.
    ///
    /// Lists and sets of objects come out as tuples, because their objects may lack attributes.
    pub fn conform(&self, values: &Value) -> Value {
        untyped(values, |step, value| match step.as_key().and_then(|name| self.member(name)) {
            Some(member) => member.conform(value),
            None => value.clone(),
        })
    }

    fn conform_as(&self, ty: &Type, value: &Value) -> Value {
        match (value.kind(), ty) {
            (Kind::Unknown(unknown), _) => {
                let Refinement::Elements(elements) = &unknown.refinement else { return value.clone() };
                let element = ty.element().unwrap_or(ty);
                let elements = elements.iter().map(|item| self.conform_as(element, item)).collect();
                value.with_content((**unknown).clone().with_refinement(Refinement::Elements(elements)).into())
            }
            (Kind::Map(_), Type::Object(_)) => self.conform(value),
            (Kind::Seq(seq), Type::Object(_)) => match &seq.items[..] {
                [only] => self.conform(only).marked(value.marks()),
                _ => value.clone(),
            },
            (Kind::Map(_), Type::Map(element)) | (Kind::Seq(_), Type::List(element)) => {
                untyped(value, |_, item| self.conform_as(element, item))
            }
            (Kind::Seq(seq), Type::Set(element)) => {
                let items = seq.items.iter().map(|item| self.conform_as(element, item)).collect();
                value.with_content(Value::tuple(self.in_set_order(items)))
            }
            _ => value.clone(),
        }
    }

    /// Terraform orders whole objects, so each is ordered by a stand-in that has every attribute.
    fn in_set_order(&self, items: Vec<Value>) -> Vec<Value> {
        if items.len() < 2 || !items.iter().all(|item| item.as_map().is_some()) {
            return items;
        }
        let place = |value: &Value| value.as_map().map(std::ptr::from_ref::<Map>);
        let stand_ins: Vec<Value> = items.iter().map(|item| self.completed(item)).collect();
        let originals: FxHashMap<_, _> = stand_ins.iter().map(place).zip(&items).collect();
        let ordered = Value::set(Type::Any, stand_ins.clone());
        let ordered: Option<Vec<Value>> = ordered
            .items()
            .iter()
            .map(|item| originals.get(&place(item)).map(|&item| item.clone()))
            .collect();
        // Dropping a repeat must not drop its marks.
        let is_marked = items.iter().any(|item| !item.deep_marks().is_empty());
        ordered.filter(|ordered| ordered.len() == items.len() || !is_marked).unwrap_or(items)
    }

    /// Inside a set, most providers plan an omitted attribute as its type's empty value.
    fn completed(&self, object: &Value) -> Value {
        let omitted = self.members().iter().map(|member| {
            let empty = match member.ty {
                Type::String => "".into(),
                Type::Bool => false.into(),
                Type::List(_) | Type::Set(_) => Value::list(Type::Any, Vec::new()),
                _ => Value::null(),
            };
            (member.name.clone(), empty)
        });
        let written = object.entries().iter().filter(|(_, value)| !value.is_null()).map(|(name, value)| {
            let value = match self.member(name).and_then(|member| member.nested) {
                Some(nested) if value.as_items().is_some() => {
                    Value::list(Type::Any, value.items().iter().map(|item| nested.completed(item)).collect())
                }
                _ => value.clone(),
            };
            (name.clone(), value)
        });
        Value::object(omitted.chain(written).collect())
    }
}

impl SchemaAttribute {
    /// As [`Schema::conform`], for this member's value alone.
    pub fn conform(&self, value: &Value) -> Value {
        let conformed = match (self.nested, value.kind(), &self.ty) {
            (_, Kind::Null(_), _) => return value.clone(),
            (Some(nested), ..) => nested.conform_as(&self.ty, value),
            (_, Kind::String(_), Type::String)
            | (_, Kind::Bool(_), Type::Bool)
            | (_, Kind::Number(_), Type::Number)
            | (_, _, Type::Any) => value.clone(),
            _ => convert(value, &self.ty).unwrap_or_else(|_| value.clone()),
        };
        if self.sensitive { conformed.marked(Marks::SENSITIVE) } else { conformed }
    }
}

/// A tuple or object of the changed children, which need no longer share a type.
fn untyped(value: &Value, change: impl Fn(&Step, &Value) -> Value) -> Value {
    match value.kind() {
        Kind::Seq(_) => {
            value.with_content(Value::tuple(value.steps().map(|(step, item)| change(&step, item)).collect()))
        }
        Kind::Map(map) if map.element.is_some() => {
            untyped(&value.with_content(Value::object(map.entries().to_vec())), change)
        }
        _ => value.map_children(|step, child| Some(change(step, child))),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::model::{Cause, FileRole, Mode, Sources, Span, Unknown};
    use crate::provider::schema;

    fn value(json: serde_json::Value) -> Value {
        serde_json::from_value(json).unwrap()
    }

    fn conform(type_name: &str, values: &Value) -> Value {
        schema(Mode::Managed, type_name).unwrap().conform(values)
    }

    fn conformed(type_name: &str, values: serde_json::Value) -> serde_json::Value {
        serde_json::to_value(conform(type_name, &value(values))).unwrap()
    }

    #[test]
    fn converts_what_it_can_and_keeps_the_rest() {
        let written = json!({"encrypted": "true", "size": "8", "iops": "many", "tags": {"a": 1}, "new": "1"});
        let wanted = json!({"encrypted": true, "size": 8, "iops": "many", "tags": {"a": "1"}, "new": "1"});
        assert_eq!(conformed("aws_ebs_volume", written), wanted);
        let switch = conformed("huaweicloud_gaussdb_mysql_instance", json!({"ssl_option": true}));
        assert_eq!(switch, json!({"ssl_option": "true"}));
    }

    #[test]
    fn sets_of_blocks_are_ordered_as_in_a_real_plan_without_gaining_attributes() {
        let ssh = json!({"from_port": 22, "description": "ssh"});
        let mail = json!({"from_port": 25, "cidr_blocks": ["10.0.0.0/8"]});
        let own = json!({"from_port": 80, "self": true});
        let rules = json!([{"from_port": "80"}, {"from_port": 443}, {"from_port": 80}, ssh, mail, own]);
        let wanted = json!([mail, {"from_port": 443}, {"from_port": 80}, own, ssh]);
        assert_eq!(conformed("aws_security_group", json!({"ingress": rules})), json!({"ingress": wanted}));
    }

    #[test]
    fn lists_of_blocks_keep_their_order() {
        let rules = json!({"ingress_rules": [{"action": "deny"}, {"action": "allow"}]});
        assert_eq!(conformed("huaweicloud_vpc_network_acl", rules.clone()), rules);
    }

    #[test]
    fn a_single_block_becomes_an_object_that_keeps_its_origin() {
        let file = Sources::default().add("a.tf".into(), FileRole::Template, String::new());
        let header = Some(Span::new(file.id, 1..2));
        let blocks = Value::tuple(vec![value(json!({"create": 5})).with_origin(header)]);
        let values = conform("aws_instance", &Value::object(vec![("timeouts".into(), blocks)]));
        assert_eq!(values.get("timeouts"), Some(&value(json!({"create": "5"}))));
        assert_eq!(values.get("timeouts").unwrap().origin(), header);
    }

    #[test]
    fn the_elements_of_an_unknown_dynamic_block_are_conformed() {
        let rules = |port| {
            let refinement = Refinement::Elements(vec![value(json!({"from_port": port}))]);
            let rules = Unknown::new(Type::Any, Cause::Variable("rules".into())).with_refinement(refinement);
            Value::object(vec![("ingress".into(), rules.into())])
        };
        assert_eq!(conform("aws_security_group", &rules(json!("22"))), rules(json!(22)));
    }

    #[test]
    fn sensitive_attributes_are_marked_at_any_depth() {
        let values =
            conform("huaweicloud_rds_instance", &value(json!({"db": [{"password": "x", "port": 1}]})));
        let marks = |name: &str| values.at(&["db".into(), Step::Index(0), name.into()]).unwrap().marks();
        assert_eq!((marks("password"), marks("port")), (Marks::SENSITIVE, Marks::NONE));
    }
}
