//! Hashes of strings and files.

use std::borrow::Cow;

use sha2::Digest;
use uuid::Uuid;

use super::call::{Call, CallResult, invalid};
use super::encoding::to_base64;
use crate::template::error::Error;

/// Where the bytes to hash come from.
pub(super) trait Source {
    fn bytes<'a>(call: &'a Call<'_>) -> Result<Cow<'a, [u8]>, Error>;
}

/// The argument itself.
pub(super) struct Given;

impl Source for Given {
    fn bytes<'a>(call: &'a Call<'_>) -> Result<Cow<'a, [u8]>, Error> {
        Ok(call.text(0).as_bytes().into())
    }
}

/// The file that the argument names.
pub(super) struct InFile;

impl Source for InFile {
    fn bytes<'a>(call: &'a Call<'_>) -> Result<Cow<'a, [u8]>, Error> {
        Ok(call.host.files().read(call.text(0))?.into())
    }
}

pub(super) fn hex<D: Digest, S: Source>(call: &Call<'_>) -> CallResult {
    Ok(hex::encode(D::digest(S::bytes(call)?)).into())
}

pub(super) fn base64<D: Digest, S: Source>(call: &Call<'_>) -> CallResult {
    to_base64(&D::digest(S::bytes(call)?))
}

pub(super) fn uuidv5(call: &Call<'_>) -> CallResult {
    let namespace = match call.text(0) {
        "dns" => Uuid::NAMESPACE_DNS,
        "url" => Uuid::NAMESPACE_URL,
        "oid" => Uuid::NAMESPACE_OID,
        "x500" => Uuid::NAMESPACE_X500,
        other => Uuid::try_parse(other)
            .or_else(|_| invalid("the namespace is not a UUID, dns, url, oid or x500"))?,
    };
    Ok(Uuid::new_v5(&namespace, call.text(1).as_bytes()).to_string().into())
}
