//! Applies edits of a file's text to its bytes, so that its encoding and all its other bytes stay.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, UTF_16BE};

/// Ranges of the text in order, none of which overlap, each with what takes its place.
pub(super) type Splices = Vec<(Range<usize>, String)>;

pub(super) fn spliced(text: &str, splices: &Splices) -> String {
    let mut new = String::with_capacity(text.len());
    let mut done = 0;
    for (range, insert) in splices {
        new += text.get(done..range.start).unwrap_or_default();
        new += insert;
        done = range.end;
    }
    new + text.get(done..).unwrap_or_default()
}

/// `None` unless `text` is what the bytes say. Each run of bytes that is not UTF-8 stands in it as one U+FFFD.
pub(super) fn spliced_bytes(bytes: &[u8], text: &str, splices: &Splices) -> Option<Vec<u8>> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let (mut new, body) = (bytes[..mark].to_vec(), &bytes[mark..]);
    if encoding != UTF_8 {
        let unit = if encoding == UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
        new.extend(spliced(text, splices).encode_utf16().flat_map(unit));
        return text.encode_utf16().flat_map(unit).eq(body.iter().copied()).then_some(new);
    }
    if String::from_utf8_lossy(body) != text {
        return None;
    }
    // Where each chunk starts, in the text and in the bytes.
    let mut starts = vec![(0, 0)];
    for chunk in body.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()) {
        let (in_text, in_bytes) = starts.last().copied().unwrap_or_default();
        let valid = chunk.valid().len();
        starts.push((
            in_text + valid + char::REPLACEMENT_CHARACTER.len_utf8(),
            in_bytes + valid + chunk.invalid().len(),
        ));
    }
    let offset = |at: usize| {
        let (in_text, in_bytes) = starts[starts.partition_point(|(start, _)| *start <= at) - 1];
        in_bytes + (at - in_text)
    };
    let mut done = 0;
    for (range, insert) in splices {
        new.extend(body.get(done..offset(range.start))?);
        new.extend(insert.as_bytes());
        done = offset(range.end);
    }
    new.extend(body.get(done..)?);
    Some(new)
}
