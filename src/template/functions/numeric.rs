//! Functions on numbers.

use std::cmp::Ordering;
use std::f64::consts::SQRT_2;

use dashu_int::IBig;

use super::call::{Call, CallResult, invalid};
use crate::model::convert::convert;
use crate::model::{Number, Type, Value};
use crate::template::error::Error;

/// Terraform's own limit.
const MAX_IN_RANGE: usize = 1024;
/// Past this, a number in any base is out of our range.
const MAX_DIGITS: usize = 2048;

fn defined(result: Option<Number>) -> Result<Number, Error> {
    result.ok_or_else(|| Error::invalid("the result is not a number"))
}

pub(super) fn abs(call: &Call<'_>) -> CallResult {
    let number = call.number(0)?;
    Ok(if number.is_negative() { number.negate() } else { number.clone() }.into())
}

pub(super) fn ceil(call: &Call<'_>) -> CallResult {
    Ok(call.number(0)?.rounded(Ordering::Greater).into())
}

pub(super) fn floor(call: &Call<'_>) -> CallResult {
    Ok(call.number(0)?.rounded(Ordering::Less).into())
}

pub(super) fn signum(call: &Call<'_>) -> CallResult {
    Ok(Number::from_integer(call.integer(0)?.signum().into()).into())
}

/// The first of the smallest or largest arguments, depending on `side`.
fn extreme(call: &Call<'_>, side: Ordering) -> Value {
    let further =
        |best, next| if Value::as_number(next).cmp(&Value::as_number(best)) == side { next } else { best };
    call.arguments.iter().fold(&call.arguments[0], further).clone()
}

pub(super) fn max(call: &Call<'_>) -> CallResult {
    Ok(extreme(call, Ordering::Greater))
}

pub(super) fn min(call: &Call<'_>) -> CallResult {
    Ok(extreme(call, Ordering::Less))
}

fn double(call: &Call<'_>, at: usize) -> Result<f64, Error> {
    let number = call.number(at)?;
    let double = number.to_f64();
    if double.is_infinite() && !number.is_infinite() {
        invalid("an argument is too large")
    } else {
        Ok(double)
    }
}

pub(super) fn log(call: &Call<'_>) -> CallResult {
    Ok(defined(Number::from_f64(logarithm(double(call, 0)?) / logarithm(double(call, 1)?)))?.into())
}

/// The natural logarithm by Sun's polynomial, as Go has it. The C library's may differ in the last
/// bit, which decides `ceil(log(n, 2))`.
fn logarithm(number: f64) -> f64 {
    const LN_2_PARTS: [f64; 2] = [0.6931471803691238, 1.9082149292705877e-10];
    const ODD_TERMS: [f64; 4] =
        [0.14798198605116586, 0.1818357216161805, 0.2857142874366239, 0.6666666666666735];
    const EVEN_TERMS: [f64; 3] = [0.15313837699209373, 0.22222198432149784, 0.3999999999940942];
    if !number.is_normal() || number < 0.0 {
        return number.ln();
    }
    // The number is (1 + offset) times two to the power `twos`, with the offset as small as can be.
    let mantissa = f64::from_bits(number.to_bits() & (u64::MAX >> 12) | 1_f64.to_bits());
    let twos = (number.to_bits() >> 52) as f64 - 1023.0;
    let (offset, twos) =
        if mantissa < SQRT_2 { (mantissa - 1.0, twos) } else { (mantissa / 2.0 - 1.0, twos + 1.0) };
    let ratio = offset / (2.0 + offset);
    let square = ratio * ratio;
    let half_square = 0.5 * offset * offset;
    let series = |terms: &[f64]| terms.iter().fold(0.0, |sum, term| term + square * square * sum);
    let rest = square * series(&ODD_TERMS) + square * square * series(&EVEN_TERMS);
    twos * LN_2_PARTS[0] - (half_square - (ratio * (half_square + rest) + twos * LN_2_PARTS[1]) - offset)
}

pub(super) fn pow(call: &Call<'_>) -> CallResult {
    Ok(defined(Number::from_f64(power(double(call, 0)?, double(call, 1)?)))?.into())
}

/// By repeated squaring, as Go does it. The last bits differ from those of the C library's `pow`.
fn power(base: f64, exponent: f64) -> f64 {
    let nearest = base.powf(exponent);
    if !nearest.is_normal() || !base.is_normal() || exponent.abs() > f64::from(u32::MAX) {
        return nearest;
    }
    let mut whole = exponent.abs() as u64;
    let mut fraction = exponent.abs().fract();
    if fraction > 0.5 {
        (whole, fraction) = (whole + 1, fraction - 1.0);
    }
    let mut product = match fraction {
        0.0 => 1.0,
        0.5 if whole == 0 => base.sqrt(),
        _ => (fraction * logarithm(base)).exp(),
    };
    let mut square = base;
    while whole > 0 {
        product *= if whole % 2 == 1 { square } else { 1.0 };
        (square, whole) = (square * square, whole / 2);
    }
    let result = if exponent < 0.0 { product.recip() } else { product };
    if result.is_normal() { result } else { nearest }
}

pub(super) fn parseint(call: &Call<'_>) -> CallResult {
    let Some(text) = call.arguments[0].as_str() else { return invalid("a string is required") };
    let base = u32::try_from(call.integer(1)?).ok().filter(|base| (2..=62).contains(base));
    let Some(base) = base else { return invalid("the base must be from 2 to 62") };
    if text.len() > MAX_DIGITS {
        return Err(Error::Refused(format!("the number has more than {MAX_DIGITS} digits")));
    }
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    let magnitude = digits.chars().try_fold(IBig::ZERO, |total, character| {
        // Above base 36, capitals are digits of their own.
        let digit =
            character.to_digit(36)? + if base > 36 && character.is_ascii_uppercase() { 26 } else { 0 };
        (digit < base).then(|| total * base + digit)
    });
    match magnitude.filter(|_| !digits.is_empty()) {
        Some(whole) => Ok(Number::from_integer(if text.starts_with('-') { -whole } else { whole }).into()),
        None => invalid("the string is not a whole number in that base"),
    }
}

pub(super) fn sum(call: &Call<'_>) -> CallResult {
    let Some((first, others)) = call.arguments[0].items().split_first() else {
        return invalid("a list, set or tuple that is not empty is required");
    };
    if !call.is_wholly_known() {
        return Ok(call.unknown());
    }
    let number = |item| defined(convert(item, &Type::Number)?.as_number().cloned());
    Ok(others.iter().try_fold(number(first)?, |total, item| defined(total.add(&number(item)?)))?.into())
}

pub(super) fn range(call: &Call<'_>) -> CallResult {
    let zero = Number::from(0_usize);
    let one = Number::from(1_usize);
    let (start, end) = match call.arguments.len() {
        1 => (&zero, call.number(0)?),
        2 | 3 => (call.number(0)?, call.number(1)?),
        _ => return invalid("too many arguments"),
    };
    let step = match call.arguments.get(2).and_then(Value::as_number) {
        Some(step) => step.clone(),
        None if end < start => one.negate(),
        None => one,
    };
    let before_end = if step < zero { Ordering::Greater } else { Ordering::Less };
    if start.cmp(end) == before_end.reverse() {
        return invalid("the step leads away from the end");
    }
    let mut items = Vec::new();
    let mut next = start.clone();
    while next.cmp(end) == before_end && !next.is_same(end) {
        if items.len() == MAX_IN_RANGE {
            return invalid(format!("the range has more than {MAX_IN_RANGE} values"));
        }
        items.push(next.clone().into());
        next = defined(next.add(&step))?;
    }
    Ok(Value::list(Type::Number, items))
}
