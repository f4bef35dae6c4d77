//! The `==` operator.
use super::Value;
impl Value {
    /// Terraform's `==`, using what is known of unknowns. `None` when that does not decide it.
    pub fn equals(&self, other: &Value) -> Option<bool> { todo!() }
}
