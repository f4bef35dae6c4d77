//! Tells the kind of a listing from its content, and whether it is whole.

use std::collections::BTreeMap;

use serde_json::Value as Json;
use serde_json::value::RawValue;

use super::listing::{Listing, Object};
use super::{aws, azure, google, huawei, query};
use crate::model::{Code, Diagnostic, Location, Str};

/// Gives `None` for a row that lacks what names its object.
type RowReader = fn(&Json) -> Option<Vec<Object>>;

/// The key under which each kind of reply has its rows.
const REPLIES: [(&str, RowReader); 6] = [
    ("ResourceTagMappingList", aws::tagged),
    ("Results", aws::recorded),
    ("configurationItems", aws::recorded),
    ("Resources", aws::explored),
    ("data", azure::objects),
    ("resources", huawei::objects),
];

/// The file may hold several pages of a reply, one after another. No error quotes it, since it can hold secrets.
pub fn read(name: &Str, text: &str) -> Result<Listing, Diagnostic> {
    let mut lines = Lines { text, offset: 0, line: 1 };
    let error = |code, line, why: &str| {
        Diagnostic::error(code, format!("{name} {why}"), Some(Location::line(name.clone(), line)))
    };
    let mut documents = Vec::new();
    let mut faults = Vec::new();
    for document in serde_json::Deserializer::from_str(text).into_iter::<&RawValue>() {
        match document {
            Ok(document) => documents.push(document),
            Err(fault) if fault.is_eof() && !documents.is_empty() => {
                faults.push("it ends in the middle of a line".to_owned())
            }
            Err(fault) => {
                return Err(error(
                    Code::InvalidInventory,
                    fault.line(),
                    "is not valid JSON, or is cut short",
                ));
            }
        }
    }
    let unknown = |line| {
        error(Code::InvalidInventory, line, "is not a listing that driftgate reads, or an entry lacks its id")
    };
    let is_query = documents.first().is_some_and(|it| serde_json::from_str::<query::Line>(it.get()).is_ok());
    let mut listing = Listing::default();
    if is_query {
        let parsed = documents.iter().map(|document| {
            let line = lines.of(document);
            serde_json::from_str(document.get()).map(|it| (line, it)).map_err(|_| unknown(line))
        });
        let (whole, mut more) = query::read(parsed.collect::<Result<Vec<_>, _>>()?.into_iter());
        listing = whole;
        faults.append(&mut more);
    } else {
        let (mut page, mut row_count) = (None, 0);
        for document in documents {
            let Page { rows, read_row, rest } =
                Page::of(document).ok_or_else(|| unknown(lines.of(document)))?;
            for row in rows {
                let line = lines.of(row);
                let objects = serde_json::from_str(row.get())
                    .ok()
                    .as_ref()
                    .and_then(read_row)
                    .ok_or_else(|| unknown(line))?;
                listing.objects.extend(objects.into_iter().map(|object| Object { line, ..object }));
                row_count += 1;
            }
            page = Some(rest);
        }
        let has_more =
            has_more(&page.ok_or_else(|| error(Code::InvalidInventory, 1, "is empty"))?, row_count);
        faults.extend(
            has_more.then(|| "the service has more than this; add the other pages to the file".to_owned()),
        );
    }
    let problems =
        faults.iter().map(|why| error(Code::IncompleteInput, 1, &format!("is not a whole listing: {why}")));
    Ok(Listing { name: name.clone(), problems: problems.collect(), ..listing })
}

struct Page<'a> {
    rows: Vec<&'a RawValue>,
    read_row: RowReader,
    /// Its other keys.
    rest: Json,
}

impl<'a> Page<'a> {
    fn of(document: &'a RawValue) -> Option<Self> {
        if let Ok(rows) = serde_json::from_str(document.get()) {
            // `gcloud` prints a bare list, and so does `az` with `--query data`.
            let read_row: RowReader = |row| google::objects(row).or_else(|| azure::objects(row));
            return Some(Self { rows, read_row, rest: Json::Null });
        }
        let mut keys: BTreeMap<String, &RawValue> = serde_json::from_str(document.get()).ok()?;
        let (rows, read_row) =
            REPLIES.into_iter().find_map(|(key, reader)| Some((keys.remove(key)?, reader)))?;
        let rest = keys
            .into_iter()
            .map(|(key, value)| (key, serde_json::from_str(value.get()).unwrap_or(Json::Null)));
        Some(Self { rows: serde_json::from_str(rows.get()).ok()?, read_row, rest: rest.collect() })
    }
}

/// Whether the last page says that the reply goes on, or was cut.
fn has_more(page: &Json, rows: usize) -> bool {
    let tokens = ["PaginationToken", "NextToken", "$skipToken", "skip_token"].map(|key| &page[key]);
    let total = page["totalRecords"].as_u64().or(page["total_records"].as_u64());
    tokens
        .into_iter()
        .chain([&page["page_info"]["next_marker"]])
        .any(|it| it.as_str().is_some_and(|it| !it.is_empty()))
        || page["Count"]["Complete"] == false
        || page["resultTruncated"] == "true"
        || total.is_some_and(|total| total > rows as u64)
}

/// Finds the lines of parts of a text, which must be asked for in their order.
struct Lines<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl Lines<'_> {
    fn of(&mut self, part: &RawValue) -> usize {
        let start = (part.get().as_ptr() as usize).saturating_sub(self.text.as_ptr() as usize);
        let passed = self.text.as_bytes().get(self.offset..start).unwrap_or_default();
        self.line += memchr::memchr_iter(b'\n', passed).count();
        self.offset = self.offset.max(start);
        self.line
    }
}
