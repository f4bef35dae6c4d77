//! Facts per resource type, as data, loaded on demand. An unlisted type or attribute is never an error.

use crate::model::{Mode, Str, Type, Value};

/// The attributes and nested blocks of a resource type or of one nested block.
#[derive(Debug)]
pub struct Schema {}

#[derive(Debug)]
pub struct Member {
    pub name: Str,
    /// For a nested block, the type of all its instances together, such as a list of objects.
    pub ty: Type,
    /// A template may set it.
    pub settable: bool,
    /// The provider fills it in when the template does not.
    pub computed: bool,
    pub sensitive: bool,
    /// Written as a block, not as an attribute.
    pub is_block: bool,
    /// The members of a block, or of the objects that an attribute holds.
    pub nested: Option<&'static Schema>,
}

impl Schema {
    pub fn member(&self, name: &str) -> Option<&Member> { todo!() }
    /// Sorted by name.
    pub fn members(&self) -> &[Member] { todo!() }
    /// The object type of the whole.
    pub fn ty(&self) -> &Type { todo!() }
    /// Makes of a template's values what the provider would: converts each to its type, orders sets,
    /// turns a list of one block into an object where the schema nests it singly, and marks what is sensitive.
    /// Adds nothing. What does not convert, or is not listed, stays as it is. Origins survive.
    pub fn conform(&self, values: &Value) -> Value { todo!() }
}

/// Accepts aliases. For `Mode::Provider`, `type_name` is the provider's name.
pub fn schema(mode: Mode, type_name: &str) -> Option<&'static Schema> { todo!() }

/// The name that rules know a type by, such as `aws_lb` for `aws_alb`.
pub fn canonical_type(type_name: &str) -> &str { todo!() }

/// The top-level attributes by whose values other resources name this one, such as `id`, `arn` and `bucket`.
pub fn identities(type_name: &str) -> &'static [&'static str] { todo!() }

/// What is lost when an object of this type is destroyed, such as "the database and its contents".
pub fn data_held(type_name: &str) -> Option<&'static str> { todo!() }
