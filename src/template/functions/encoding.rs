//! Base64, character sets, URLs and CSV.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::{GeneralPurpose, PAD};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::call::{Call, CallResult, check_length, check_weight, invalid};
use super::json::encoded;
use super::text::{Text, normal_form, string};
use crate::model::{Encoding, Field, Str, Type, Value, limits};
use crate::template::error::Error;

const BASE64: GeneralPurpose =
    GeneralPurpose::new(&base64::alphabet::STANDARD, PAD.with_decode_allow_trailing_bits(true));

pub(super) fn to_base64(bytes: &[u8]) -> CallResult {
    check_weight(bytes.len() as u64 / 3 * 4)?;
    Ok(BASE64.encode(bytes).into())
}

pub(super) fn from_base64(text: &str) -> Result<Vec<u8>, Error> {
    BASE64.decode(text.replace(['\r', '\n'], "")).or_else(|_| invalid("the text is not valid Base64"))
}

pub(super) fn from_utf8(bytes: &[u8]) -> CallResult {
    str::from_utf8(bytes).map(string).or_else(|_| invalid("the content is not valid UTF-8"))
}

/// For functions whose result may hold any bytes in Terraform, even invalid UTF-8.
fn from_raw_bytes(bytes: &[u8]) -> CallResult {
    from_utf8(bytes).map_err(|_| Error::Refused("the result is not valid UTF-8".into()))
}

pub(super) fn base64encode(call: &Call<'_>) -> CallResult {
    match call.arguments[0].as_str() {
        Some(text) => to_base64(text.as_bytes()),
        None => Ok(encoded(Encoding::Base64, &call.arguments[0])),
    }
}

pub(super) fn base64decode(call: &Call<'_>) -> CallResult {
    from_utf8(&from_base64(call.text(0))?)
}

pub(super) fn base64gunzip(call: &Call<'_>) -> CallResult {
    let packed = from_base64(call.text(0))?;
    let mut bytes = Vec::new();
    let mut reader = flate2::read::MultiGzDecoder::new(&packed[..]).take(limits::VALUE_WEIGHT + 1);
    reader.read_to_end(&mut bytes).or_else(|_| invalid("the content is not valid gzip"))?;
    check_weight(bytes.len() as u64)?;
    from_raw_bytes(&bytes)
}

/// A character set by its IANA name.
enum Charset {
    /// Each byte is the code point of that number, up to this one.
    Direct(u8),
    /// Big-endian unless a byte order mark says otherwise.
    MarkedUtf16,
    Library(&'static encoding_rs::Encoding),
}

impl Charset {
    fn named(name: &str) -> Result<Self, Error> {
        let name = name.trim().to_ascii_lowercase();
        match name.as_str() {
            "us-ascii" | "us" | "csascii" | "iso646-us" => Ok(Self::Direct(0x7f)),
            "iso-8859-1" | "iso_8859-1" | "latin1" | "l1" | "csisolatin1" => Ok(Self::Direct(0xff)),
            "utf-16" => Ok(Self::MarkedUtf16),
            // The library has the web's aliases, some of which mean another set than IANA's do.
            _ => encoding_rs::Encoding::for_label_no_replacement(name.as_bytes())
                .filter(|encoding| encoding.name().eq_ignore_ascii_case(&name))
                .map(Self::Library)
                .ok_or_else(|| Error::Refused("the character set is not supported".into())),
        }
    }

    fn encode(&self, text: &str) -> Option<Vec<u8>> {
        let units = text.encode_utf16();
        match *self {
            Self::Direct(last) => {
                text.chars().map(|letter| u8::try_from(letter).ok().filter(|byte| *byte <= last)).collect()
            }
            Self::MarkedUtf16 => Some([0xfeff].into_iter().chain(units).flat_map(u16::to_be_bytes).collect()),
            Self::Library(encoding) if encoding == UTF_16BE => {
                Some(units.flat_map(u16::to_be_bytes).collect())
            }
            Self::Library(encoding) if encoding == UTF_16LE => {
                Some(units.flat_map(u16::to_le_bytes).collect())
            }
            Self::Library(encoding) => {
                let (bytes, _, is_lossy) = encoding.encode(text);
                (!is_lossy && !self.lacks_part_of(text)).then(|| bytes.into_owned())
            }
        }
    }

    fn decode(&self, bytes: &[u8]) -> Option<String> {
        let text = match *self {
            Self::Direct(last) => {
                return bytes.iter().map(|byte| (*byte <= last).then_some(char::from(*byte))).collect();
            }
            Self::MarkedUtf16 => {
                let marked = encoding_rs::Encoding::for_bom(bytes).filter(|(encoding, _)| *encoding != UTF_8);
                marked.map_or(UTF_16BE, |(encoding, _)| encoding).decode_with_bom_removal(bytes).0
            }
            Self::Library(encoding) => encoding.decode_without_bom_handling(bytes).0,
        };
        (!text.contains(char::REPLACEMENT_CHARACTER) && !self.lacks_part_of(&text)).then(|| text.into_owned())
    }

    /// The library fills the gaps of some character sets, as browsers do. Terraform does not.
    fn lacks_part_of(&self, text: &str) -> bool {
        let gaps = match self {
            Self::Library(encoding) if encoding.name().starts_with("windows-") => '\u{80}'..='\u{9f}',
            Self::Library(encoding) if *encoding == encoding_rs::SHIFT_JIS => '\u{e000}'..='\u{f8ff}',
            _ => return false,
        };
        text.contains(|letter| gaps.contains(&letter))
    }
}

pub(super) fn textencodebase64(call: &Call<'_>) -> CallResult {
    match Charset::named(call.text(1))?.encode(call.text(0)) {
        Some(bytes) => to_base64(&bytes),
        None => invalid("the character set lacks some of the characters"),
    }
}

pub(super) fn textdecodebase64(call: &Call<'_>) -> CallResult {
    match Charset::named(call.text(1))?.decode(&from_base64(call.text(0))?) {
        Some(text) => Ok(string(text)),
        None => invalid("the content is not valid in the character set"),
    }
}

pub(super) fn urlencode(call: &Call<'_>) -> CallResult {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'~');
    let mut text = Text::default();
    for piece in utf8_percent_encode(call.text(0), ESCAPED) {
        text.push(if piece == "%20" { "+" } else { piece })?;
    }
    Ok(text.finish())
}

pub(super) fn urldecode(call: &Call<'_>) -> CallResult {
    let is_escape = |after: &str| after.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    if !call.text(0).split('%').skip(1).all(is_escape) {
        return invalid("an escape is not valid");
    }
    from_raw_bytes(&percent_decode_str(&call.text(0).replace('+', " ")).collect::<Vec<u8>>())
}

pub(super) fn csvdecode(call: &Call<'_>) -> CallResult {
    let text = call.text(0).replace("\r\n", "\n");
    let text = text.strip_suffix('\r').unwrap_or(&text);
    if !has_proper_quotes(text) {
        return invalid("the CSV has a stray quote");
    }
    // With a blank line in front, a byte order mark stays part of the first column's name, as in Terraform.
    let input = b"\n".chain(text.as_bytes());
    let mut reader = csv::ReaderBuilder::new().terminator(csv::Terminator::Any(b'\n')).from_reader(input);
    let uneven = |_| Error::invalid("the CSV's lines differ in their number of fields");
    let names: Vec<Str> = reader.headers().map_err(uneven)?.iter().map(normal_form).collect();
    let columns = Value::object(names.iter().map(|name| (name.clone(), Value::null())).collect());
    if names.is_empty() || columns.entries().len() < names.len() {
        return invalid("the CSV needs a first line of distinct names");
    }
    let mut rows = Vec::new();
    for record in reader.records() {
        check_length(rows.len().saturating_mul(names.len()))?;
        rows.push(Value::object(
            names.iter().cloned().zip(record.map_err(uneven)?.iter().map(string)).collect(),
        ));
    }
    Ok(Value::list(Type::object(names.into_iter().map(|name| Field::required(name, Type::String))), rows))
}

/// The library reads past quotes that open or close in the middle of a field; Terraform does not.
fn has_proper_quotes(text: &str) -> bool {
    let quotes = text.matches('"').count();
    quotes.is_multiple_of(2)
        && text.split('"').enumerate().step_by(2).all(|(at, outside)| {
            outside.is_empty()
                || ((at == 0 || outside.starts_with([',', '\n']))
                    && (at == quotes || outside.ends_with([',', '\n'])))
        })
}
