//! Follows a secret that has no mark through the functions that rewrite text, as in `upper(var.db_password)`.

use super::context::Secrecy;
use super::texts::Texts;
use crate::model::{Rewrite, Str, Value};

/// Each round follows a secret one step further, where a rewritten secret is joined to other text and rewritten again.
const MAX_ROUNDS: usize = 8;

/// The texts that were made from any of `secrets`.
pub(crate) fn derived_from(secrets: &[Str], rewrites: &[Rewrite]) -> Vec<Str> {
    let mut derived = Vec::new();
    let mut latest = secrets.to_vec();
    for _ in 0..MAX_ROUNDS {
        if latest.is_empty() || rewrites.is_empty() {
            break;
        }
        let known = Texts::new(latest);
        latest = rewrites.iter().flat_map(|rewrite| outputs(rewrite, &known)).collect();
        latest.sort_unstable();
        latest.dedup();
        derived.extend(latest.iter().cloned());
    }
    derived
}

fn outputs(Rewrite { input, output }: &Rewrite, known: &Texts) -> Vec<Str> {
    let inputs = strings(input);
    let secrets: Vec<&str> =
        inputs.iter().flat_map(|text| known.find(text).map(|range| &text[range])).collect();
    // If the output still contains the secret unchanged, only that part is masked and the rest stays readable.
    let is_rewritten = |text: &&str| match output.as_str() {
        Some(_) => secrets.iter().any(|secret| !text.contains(secret)),
        None => secrets.iter().any(|secret| secret.len() > text.len() && secret.contains(*text)),
    };
    let outputs = strings(output).into_iter().filter(is_rewritten);
    outputs.filter(|text| Secrecy::Named.is_worth_scrubbing(text)).map(Str::from).collect()
}

fn strings(value: &Value) -> Vec<&str> {
    value.as_str().into_iter().chain(value.children().flat_map(strings)).collect()
}
