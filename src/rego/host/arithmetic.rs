//! The operators on numbers and sets. As in OPA, they are undefined for a wrong type.

use regorus::Value as Rego;

use super::guards::are_known;

#[derive(Clone, Copy)]
pub(crate) enum Operator {
    Plus,
    Minus,
    Times,
    Over,
    Remainder,
    And,
}

pub(crate) fn apply(operator: Operator, operands: &[Rego]) -> Rego {
    let result = match (operator, operands) {
        _ if !are_known(operands) => return Rego::Undefined,
        (Operator::Minus, [Rego::Set(a), Rego::Set(b)]) => return a.difference(b).into_value(),
        (Operator::And, [Rego::Set(a), Rego::Set(b)]) => return a.intersection(b).into_value(),
        (Operator::Over | Operator::Remainder, [_, divisor]) if *divisor == Rego::from(0) => {
            return Rego::Undefined;
        }
        (Operator::Plus, [Rego::Number(a), Rego::Number(b)]) => a.add(b),
        (Operator::Minus, [Rego::Number(a), Rego::Number(b)]) => a.sub(b),
        (Operator::Times, [Rego::Number(a), Rego::Number(b)]) => a.mul(b),
        (Operator::Over, [Rego::Number(a), Rego::Number(b)]) => a.clone().divide(b),
        (Operator::Remainder, [Rego::Number(a), Rego::Number(b)]) => a.clone().modulo(b),
        _ => return Rego::Undefined,
    };
    match result {
        Ok(number) if number.is_integer() => Rego::Number(number),
        Ok(number) => number.as_f64().map_or(Rego::Number(number), |real| decimal(real).into()),
        Err(_) => Rego::Undefined,
    }
}

/// OPA has more bits, so `0.1 + 0.2` is 0.3. A result within rounding error of a short decimal is taken to be that.
fn decimal(real: f64) -> f64 {
    let short = format!("{real:.12e}").parse().unwrap_or(real);
    if (short - real).abs() <= real.abs() * 2.0 * f64::EPSILON { short } else { real }
}
