//! Numbers from and to decimal text.

use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};

use super::{Binary, EXACT, MAX_EXPONENT, Number, WRITTEN_BITS};

/// Further digits are too small to affect the last bit.
const MAX_DIGITS_READ: usize = 1000;

/// The `%f`, `%e` and `%g` of `format`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Plain,
    Exponent,
    General,
}

pub(super) fn parse(text: &str) -> Option<Number> {
    let is_negative = text.starts_with('-');
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    if matches!(unsigned, "inf" | "Inf") {
        return Some(Number::out_of_range(is_negative, true, WRITTEN_BITS));
    }
    let (mantissa, exponent) = unsigned.split_once(['e', 'E', 'p', 'P']).unwrap_or((unsigned, "0"));
    let exponent = isize::try_from(exponent.parse::<i32>().ok()?).ok()?;
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = [whole, fraction].concat();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let digits = digits.trim_start_matches('0');
    let (kept, dropped) = digits.split_at(digits.len().min(MAX_DIGITS_READ));
    let (twos, tens) = if unsigned.contains(['p', 'P']) { (exponent, 0) } else { (0, exponent) };
    let tens = tens.saturating_add_unsigned(dropped.len()).saturating_sub_unsigned(fraction.len());
    if kept.is_empty() || tens.abs() > MAX_EXPONENT {
        return Some(Number::out_of_range(is_negative, !kept.is_empty() && tens > 0, WRITTEN_BITS));
    }
    let significand: IBig = kept.parse().ok()?;
    let scaled = Binary::new(if is_negative { -significand } else { significand }, twos + tens);
    let fives = Binary::new(IBig::from(5).pow(tens.unsigned_abs()), 0);
    if tens < 0 {
        Number::quotient(&scaled, &fives, WRITTEN_BITS)
    } else {
        Number::computed(EXACT.mul(&scaled, &fives), WRITTEN_BITS)
    }
}

pub(super) fn render(number: &Number, notation: Notation, precision: Option<usize>) -> String {
    let sign = if number.is_negative() { "-" } else { "" };
    if number.is_infinite() {
        return if number.is_negative() { "-Inf" } else { "+Inf" }.into();
    }
    let (significand, exponent) = number.binary().into_parts();
    let significand = significand.unsigned_abs();
    let mut decimal = Decimal::exactly(&significand, exponent);
    let precision = precision.map(|digits| isize::try_from(digits).unwrap_or(isize::MAX));
    match (notation, precision) {
        (_, None) => decimal.shorten(&significand, exponent, number.bits().into()),
        (Notation::Plain, Some(places)) => decimal.round(decimal.point.saturating_add(places)),
        (Notation::Exponent, Some(places)) => decimal.round(places.saturating_add(1)),
        (Notation::General, Some(digits)) => decimal.round(digits.max(1)),
    }
    let length = decimal.digits.len().cast_signed();
    let places = precision.filter(|_| notation != Notation::General);
    let has_exponent = match notation {
        Notation::General => {
            let plain_digits = precision.map_or(6, |digits| digits.max(1));
            length > 0 && !(-4..plain_digits).contains(&(decimal.point - 1))
        }
        _ => notation == Notation::Exponent,
    };
    if has_exponent {
        let power = if length == 0 { 0 } else { decimal.point - 1 };
        decimal.point = 1;
        format!("{sign}{}e{power:+03}", decimal.plain(places.unwrap_or(length - 1)))
    } else {
        format!("{sign}{}", decimal.plain(places.unwrap_or(length - decimal.point)))
    }
}

/// `0.digits` times ten to the power `point`.
struct Decimal {
    /// ASCII, without zeros at either end.
    digits: Vec<u8>,
    point: isize,
}

impl Decimal {
    fn exactly(significand: &UBig, exponent: isize) -> Self {
        let shift = exponent.unsigned_abs();
        let whole =
            if exponent < 0 { significand * UBig::from(5_u8).pow(shift) } else { significand << shift };
        let digits = whole.to_string().into_bytes();
        let mut decimal = Self { point: digits.len().cast_signed() + exponent.min(0), digits };
        decimal.cut(usize::MAX, false);
        decimal
    }

    fn digit(&self, at: isize) -> u8 {
        usize::try_from(at).ok().and_then(|at| self.digits.get(at)).copied().unwrap_or(b'0')
    }

    /// Keeps the first `length` digits, adding one to the last of them if `is_up`.
    fn cut(&mut self, length: usize, is_up: bool) {
        self.digits.truncate(length);
        let vanishing = if is_up { b'9' } else { b'0' };
        while self.digits.pop_if(|last| *last == vanishing).is_some() {}
        match (is_up, self.digits.last_mut()) {
            (true, Some(last)) => *last += 1,
            (true, None) => *self = Self { digits: vec![b'1'], point: self.point + 1 },
            (false, None) => self.point = 0,
            (false, Some(_)) => {}
        }
    }

    /// To the nearest; a tie goes to the even digit.
    fn round(&mut self, length: isize) {
        let Ok(kept) = usize::try_from(length) else { return self.cut(0, false) };
        let is_up = match self.digit(length) {
            b'5' if self.digits.len() == kept + 1 => self.digit(length - 1) % 2 == 1,
            next => next >= b'5',
        };
        self.cut(kept, is_up);
    }

    /// Stops at the first digit that tells the number from those half a bit to either side.
    fn shorten(&mut self, significand: &UBig, exponent: isize, bits: usize) {
        if self.digits.is_empty() {
            return;
        }
        let spare = bits.saturating_sub(significand.bit_len());
        let in_half_bits = significand << (spare + 1);
        let exponent = exponent.saturating_sub_unsigned(spare + 1);
        let below = Self::exactly(&(&in_half_bits - 1_u8), exponent);
        let above = Self::exactly(&(&in_half_bits + 1_u8), exponent);
        // With ties rounding to even, the bounds of an even number round to that number, so they may be used too.
        let owns_bounds = !in_half_bits.bit(1);
        for length in 1..=self.digits.len() {
            let at = length.cast_signed() - 1;
            let (low, own, high) = (below.digit(at), self.digit(at), above.digit(at));
            let may_lower = low != own || (owns_bounds && length == below.digits.len());
            let may_raise = own != high && (owns_bounds || own + 1 < high || length < above.digits.len());
            match (may_lower, may_raise) {
                (true, true) => return self.round(at + 1),
                (false, false) => {}
                _ => return self.cut(length, may_raise && length < self.digits.len()),
            }
        }
    }

    fn plain(&self, places: isize) -> String {
        let digit = |at| char::from(self.digit(at));
        let mut text: String = if self.point > 0 { (0..self.point).map(digit).collect() } else { "0".into() };
        if places > 0 {
            text.push('.');
            text.extend((self.point..self.point.saturating_add(places)).map(digit));
        }
        text
    }
}
