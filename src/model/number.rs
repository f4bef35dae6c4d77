//! Numbers as Terraform has them: 512-bit binary floats, with a fast path for small integers.

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Number(i64);

impl Number {
    /// A decimal number as `tonumber` reads it.
    pub fn parse(text: &str) -> Option<Self> { todo!() }
    /// `None` unless the number is whole and fits.
    pub fn to_i64(&self) -> Option<i64> { todo!() }
    pub fn to_f64(&self) -> f64 { todo!() }
    /// Each of these is `None` where Terraform gives an error, such as 0 / 0.
    pub fn add(&self, other: &Self) -> Option<Self> { todo!() }
    pub fn subtract(&self, other: &Self) -> Option<Self> { todo!() }
    pub fn multiply(&self, other: &Self) -> Option<Self> { todo!() }
    pub fn divide(&self, other: &Self) -> Option<Self> { todo!() }
    pub fn modulo(&self, other: &Self) -> Option<Self> { todo!() }
    pub fn negate(&self) -> Self { todo!() }
}
impl From<i64> for Number { fn from(n: i64) -> Self { Self(n) } }
impl From<usize> for Number { fn from(n: usize) -> Self { todo!() } }
/// As `tostring` writes it.
impl std::fmt::Display for Number { fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result { todo!() } }
