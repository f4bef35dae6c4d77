//! What a plan adds to the bill, as RFS estimates it.

use serde::{Deserialize, Serialize};

use super::Str;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct CostEstimate {
    pub currency: Str,
    /// Of the items that have a price by time, rounded to cents.
    pub monthly: f64,
    /// The addresses of the new resources whose price is not in `monthly`, or only in part.
    pub unpriced: Vec<Str>,
}
