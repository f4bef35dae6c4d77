//! Huawei Cloud's Resource Formation Service (RFS): a client that signs, pages and retries; its replies as
//! stacks; and the check of whether it will accept a package.

mod client;
mod credentials;
mod error;
mod identity;
pub mod input;
pub mod package_check;
pub mod replies;
mod settings;
mod sign;
mod target;
mod temporary_plan;
mod transport;

pub use client::{Client, Download, Named, Service};
pub use error::Error;
pub use settings::Settings;
pub use target::{Object, PrivateModule, Target, is_service_address, region_of_list};
