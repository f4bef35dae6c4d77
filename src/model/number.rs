//! Numbers as Terraform has them: binary floats of up to 512 bits, with a fast path for small integers.
//!
//! Each number has its own precision, and a result takes the larger of its operands'. That is why
//! `1 / 3` has 155 digits but `length("a") / length("abc")` has 20.

mod decimal;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;
use std::fmt;
use std::sync::Arc;

use dashu_float::round::mode::HalfEven;
use dashu_float::{Context, FBig, FpResult, Repr};
use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, Sign};

pub use decimal::Notation;

const WRITTEN_BITS: u16 = 512;
const COUNTED_BITS: u16 = 64;
const DOUBLE_BITS: u16 = 53;
/// A magnitude past two to this power is infinite, and one below its inverse is zero. This bounds the length of
/// a number's decimal form, and the time to compute it.
const MAX_EXPONENT: isize = 1 << 14;

/// Results are rounded afterwards, since the library's own rounding may keep a bit too many.
const EXACT: Context<HalfEven> = Context::new(0);

type Binary = Repr<2>;

/// `==` and `<` compare exact values. See [`Number::is_same`] for Terraform's `==`.
#[derive(Clone, Debug)]
pub struct Number(Form);

#[derive(Clone, Debug)]
enum Form {
    Small {
        value: i64,
        bits: u16,
    },
    /// Anything that is not an `i64`: negative zero and the infinities too.
    Large {
        value: Arc<Binary>,
        bits: u16,
    },
}

impl Number {
    /// A decimal number as `tonumber` reads it.
    pub fn parse(text: &str) -> Option<Self> {
        match text.parse::<i64>() {
            Ok(value) if value != 0 || !text.starts_with('-') => Some(value.into()),
            _ => decimal::parse(text),
        }
    }

    /// A whole number that a function worked out, with as many bits as it needs.
    pub fn from_integer(value: IBig) -> Self {
        let bits = u16::try_from((&value).unsigned_abs().bit_len()).unwrap_or(u16::MAX);
        Self::new(Binary::new(value, 0), bits.max(COUNTED_BITS))
    }

    /// `None` for a NaN.
    pub fn from_f64(value: f64) -> Option<Self> {
        if value == 0.0 || !value.is_finite() {
            return Self::special(value, DOUBLE_BITS);
        }
        Some(Self::new(FBig::<HalfEven, 2>::try_from(value).ok()?.into_repr(), DOUBLE_BITS))
    }

    /// `None` unless the number is whole and fits.
    pub fn to_i64(&self) -> Option<i64> {
        match &self.0 {
            Form::Small { value, .. } => Some(*value),
            Form::Large { .. } => self.is_zero().then_some(0),
        }
    }

    pub fn to_f64(&self) -> f64 {
        match &self.0 {
            Form::Small { value, .. } => *value as f64,
            Form::Large { .. } if self.is_special() => self.stand_in(),
            Form::Large { value, .. } => value.to_f64().value(),
        }
    }

    /// Without its fraction; `None` for an infinity.
    pub fn truncated(&self) -> Option<IBig> {
        match &self.0 {
            Form::Small { value, .. } => Some((*value).into()),
            Form::Large { .. } if self.is_zero() => Some(IBig::ZERO),
            Form::Large { value, .. } => value.is_finite().then(|| value.to_int().value()),
        }
    }

    /// The nearest whole number on one side: `Less` for the floor, `Greater` for the ceiling.
    #[must_use]
    pub fn rounded(&self, side: Ordering) -> Self {
        let Some(whole) = self.truncated() else { return self.clone() };
        let is_outward = !self.is_whole() && self.is_negative() == side.is_lt();
        Self::new(Binary::new(if is_outward { whole + side as i8 } else { whole }, 0), self.bits())
    }

    pub fn is_whole(&self) -> bool {
        match &self.0 {
            Form::Small { .. } => true,
            Form::Large { value, .. } => self.is_zero() || value.is_int(),
        }
    }

    pub fn is_infinite(&self) -> bool {
        matches!(&self.0, Form::Large { value, .. } if value.is_infinite())
    }

    /// True of negative zero too.
    pub fn is_negative(&self) -> bool {
        match &self.0 {
            Form::Small { value, .. } => *value < 0,
            Form::Large { value, .. } => value.is_neg_zero() || value.sign() == Sign::Negative,
        }
    }

    /// Terraform's `==`, by which fractions of different precision are equal if their decimal forms are.
    pub fn is_same(&self, other: &Self) -> bool {
        self == other
            || (self.bits() != other.bits()
                && !self.is_whole()
                && !other.is_whole()
                && self.to_string() == other.to_string())
    }

    /// Each of these is `None` where Terraform gives an error, such as 0 / 0.
    pub fn add(&self, other: &Self) -> Option<Self> {
        let bits = self.bits().max(other.bits());
        if let Some(sum) = self.small_result(other, bits, i64::checked_add) {
            return Some(sum);
        }
        if self.is_infinite() || other.is_infinite() || (self.is_zero() && other.is_zero()) {
            return Self::special(self.stand_in() + other.stand_in(), bits);
        }
        Self::computed(EXACT.add(&self.binary(), &other.binary()), bits)
    }

    pub fn subtract(&self, other: &Self) -> Option<Self> {
        let bits = self.bits().max(other.bits());
        self.small_result(other, bits, i64::checked_sub).or_else(|| self.add(&other.negate()))
    }

    /// Unlike the others, a product gains the bits that it needs.
    pub fn multiply(&self, other: &Self) -> Option<Self> {
        let bits = self.bits().max(other.bits());
        if self.is_special() || other.is_special() {
            return Self::special(self.stand_in() * other.stand_in(), bits);
        }
        self.small_result(other, bits, i64::checked_mul).or_else(|| {
            let product = EXACT.mul(&self.binary(), &other.binary()).ok()?.value();
            let product = product.with_precision(WRITTEN_BITS.into()).value();
            let needed = u16::try_from(product.digits()).ok()?;
            Some(Self::new(product.into_repr(), bits.max(needed)))
        })
    }

    pub fn divide(&self, other: &Self) -> Option<Self> {
        let bits = self.bits().max(other.bits());
        if self.is_special() || other.is_special() {
            return Self::special(self.stand_in() / other.stand_in(), bits);
        }
        self.small_result(other, bits, |a, b| (a.checked_rem(b)? == 0).then(|| a / b))
            .or_else(|| Self::quotient(&self.binary(), &other.binary(), bits))
    }

    pub fn modulo(&self, other: &Self) -> Option<Self> {
        if other.is_zero() {
            return Some(self.clone());
        }
        if self.is_infinite() || other.is_infinite() {
            return None;
        }
        if self.is_zero() {
            // The multiple that is taken away is a zero with the divisor's sign.
            return self.subtract(&other.multiply(&Self::from(0_i64))?);
        }
        let bits = self.bits();
        self.small_result(other, bits, i64::checked_rem).or_else(|| {
            let times = Context::<HalfEven>::new(bits.into())
                .convert_int::<2>(self.divide(other)?.truncated()?)
                .value();
            let taken = Self::computed(EXACT.mul(&other.binary(), times.repr()), bits)?;
            self.subtract(&taken)
        })
    }

    #[must_use]
    pub fn negate(&self) -> Self {
        let bits = self.bits();
        match self.0 {
            Form::Small { value, .. } if value != 0 && value != i64::MIN => {
                Self(Form::Small { value: -value, bits })
            }
            _ if self.is_special() => Self::special(-self.stand_in(), bits).unwrap_or_else(|| self.clone()),
            _ => {
                let (significand, exponent) = self.binary().into_parts();
                Self::new(Binary::new(-significand, exponent), bits)
            }
        }
    }

    /// Formats with `precision` digits as C's `printf` counts them, or else with the fewest that identify the number.
    pub fn rendered(&self, notation: Notation, precision: Option<usize>) -> String {
        decimal::render(self, notation, precision)
    }

    fn new(value: Binary, bits: u16) -> Self {
        if value.significand().is_zero() {
            return Self(Form::Small { value: 0, bits });
        }
        let magnitude = value.exponent().saturating_add_unsigned(value.digits());
        if magnitude.abs() > MAX_EXPONENT {
            return Self::out_of_range(value.sign() == Sign::Negative, magnitude > 0, bits);
        }
        let small = (value.is_int() && magnitude <= 64).then(|| i64::try_from(value.to_int().value()).ok());
        Self(match small.flatten() {
            Some(value) => Form::Small { value, bits },
            None => Form::Large { value: Arc::new(value), bits },
        })
    }

    fn computed(result: FpResult<FBig<HalfEven, 2>>, bits: u16) -> Option<Self> {
        Some(Self::new(result.ok()?.value().with_precision(bits.into()).value().into_repr(), bits))
    }

    fn quotient(dividend: &Binary, divisor: &Binary, bits: u16) -> Option<Self> {
        // With this many bits to spare, rounding twice is the same as rounding once.
        let wide = usize::from(bits) + dividend.digits() + divisor.digits() + 4;
        Self::computed(Context::new(wide).div(dividend, divisor), bits)
    }

    /// An infinity or a zero.
    fn out_of_range(is_negative: bool, is_infinite: bool, bits: u16) -> Self {
        let value = match (is_negative, is_infinite) {
            (false, false) => return Self(Form::Small { value: 0, bits }),
            (true, false) => Binary::neg_zero(),
            (false, true) => Binary::infinity(),
            (true, true) => Binary::neg_infinity(),
        };
        Self(Form::Large { value: Arc::new(value), bits })
    }

    fn special(value: f64, bits: u16) -> Option<Self> {
        (!value.is_nan()).then(|| Self::out_of_range(value.is_sign_negative(), value.is_infinite(), bits))
    }

    fn is_zero(&self) -> bool {
        match &self.0 {
            Form::Small { value, .. } => *value == 0,
            Form::Large { value, .. } => value.is_neg_zero(),
        }
    }

    fn is_special(&self) -> bool {
        self.is_zero() || self.is_infinite()
    }

    /// Zero, one or infinity with this number's sign, so that `f64` arithmetic can decide the special cases.
    fn stand_in(&self) -> f64 {
        let size = if self.is_infinite() { f64::INFINITY } else { f64::from(u8::from(!self.is_zero())) };
        if self.is_negative() { -size } else { size }
    }

    fn small_result(&self, other: &Self, bits: u16, apply: fn(i64, i64) -> Option<i64>) -> Option<Self> {
        let (Form::Small { value: a, .. }, Form::Small { value: b, .. }) = (&self.0, &other.0) else {
            return None;
        };
        let value = apply(*a, *b)?;
        (bits >= COUNTED_BITS || value.unsigned_abs() >> bits == 0)
            .then_some(Self(Form::Small { value, bits }))
    }

    fn bits(&self) -> u16 {
        let (Form::Small { bits, .. } | Form::Large { bits, .. }) = self.0;
        bits
    }

    /// Zero has no sign here.
    fn binary(&self) -> Binary {
        match &self.0 {
            Form::Small { value, .. } => Binary::new((*value).into(), 0),
            Form::Large { .. } if self.is_zero() => Binary::zero(),
            Form::Large { value, .. } => (**value).clone(),
        }
    }
}

/// With the precision of a number written in a template.
impl From<i64> for Number {
    fn from(value: i64) -> Self {
        Self(Form::Small { value, bits: WRITTEN_BITS })
    }
}

/// With the precision of a length or an index.
impl From<usize> for Number {
    fn from(count: usize) -> Self {
        match i64::try_from(count) {
            Ok(value) => Self(Form::Small { value, bits: COUNTED_BITS }),
            Err(_) => Self::from_integer(count.into()),
        }
    }
}

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        match (&self.0, &other.0) {
            (Form::Small { value: a, .. }, Form::Small { value: b, .. }) => a.cmp(b),
            _ => self.binary().cmp(&other.binary()),
        }
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Number {}

/// As `tostring` writes it.
impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Form::Small { value, bits } if bits >= COUNTED_BITS => write!(f, "{value}"),
            _ => f.write_str(&self.rendered(Notation::Plain, None)),
        }
    }
}
