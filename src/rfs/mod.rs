//! A client of Huawei Cloud's Resource Formation Service: signing, paging and retries.

mod client;
mod credentials;
mod error;
mod identity;
pub mod replies;
mod settings;
mod sign;
mod target;
mod temporary_plan;
mod transport;

pub use client::{Client, Download, Named, Service};
pub use error::Error;
pub use settings::Settings;
pub use target::{Object, PrivateModule, Target};
