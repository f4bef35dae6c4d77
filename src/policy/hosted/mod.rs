//! Policies that were written for Scalr, Spacelift or HCP Terraform.

mod input;
mod packages;

pub(super) use self::input::{Frame, is_hosted_key, plan_key_below};
pub(super) use self::packages::{arrange, word_for};
