//! `import` blocks for unmanaged objects.

use std::path::Path;

use rustc_hash::FxHashSet;

use super::files::{EditedFile, Files};
use super::places::range;
use super::render::appended;
use crate::model::{FileRole, Import, Stack};
use crate::redact::MASK;
use crate::template::syntax::{self, ExprKind};

const FILE: &str = "imports.tf";

/// Adds a block for each object that the file has none for, and says for how many. `root` is the stack's folder.
pub(crate) fn import_blocks(
    files: &Files<'_>,
    root: &Path,
    stack: &Stack,
    imports: &[&Import],
) -> Option<(EditedFile, usize)> {
    let path = root.join(FILE);
    let old =
        if path.exists() { Some(files.project.read_source(&path, FileRole::Template).ok()?) } else { None };
    let body = old.as_ref().map_or(Some(Default::default()), |file| syntax::parse_native(file).ok())?;
    let text = old.as_ref().map(|file| &*file.text);
    let declared =
        stack.resources.iter().filter(|it| it.address.module.is_root()).map(|it| it.address.block());
    let (mut taken, mut written): (FxHashSet<String>, _) = (declared.collect(), FxHashSet::default());
    for block in body.blocks_of("import") {
        let to =
            block.body.attribute("to").and_then(|it| text?.get(range(it.value.span))).unwrap_or_default();
        if let Some(ExprKind::Literal(id)) = block.body.attribute("id").map(|it| &it.value.kind) {
            written.extend(id.as_str().map(|id| (type_of(to).to_owned(), id.to_owned())));
        }
        taken.insert(to.to_owned());
    }
    let providers = stack.resources.iter().filter_map(|it| it.provider.as_ref());
    let home = providers
        .filter(|it| &*it.name == "aws" && it.alias.is_empty())
        .find_map(|it| it.arguments.get("region")?.as_str());
    let mut lines = Vec::new();
    let mut count = 0;
    for import in imports.iter().filter(|it| !it.id.contains(MASK)) {
        // From its version 6, the AWS provider imports from another region by an ending of the id.
        let elsewhere = import
            .region
            .as_ref()
            .filter(|region| import.to.starts_with("aws_") && home.is_some_and(|it| it != *region));
        let id = elsewhere.map_or_else(|| import.id.clone(), |region| format!("{}@{region}", import.id));
        if !written.insert((type_of(&import.to).to_owned(), id.clone())) {
            continue;
        }
        let numbered = (2..).map(|number| format!("{}_{number}", import.to));
        let to = std::iter::once(import.to.clone()).chain(numbered).find(|to| taken.insert(to.clone()))?;
        lines.extend((count > 0).then(String::new));
        lines.extend(Import { to, id, region: None }.block().lines().map(str::to_owned));
        count += 1;
    }
    let splices = (count > 0).then(|| vec![appended(text.unwrap_or(""), &lines)])?;
    Some((files.spliced(&path, text, &splices)?, count))
}

fn type_of(address: &str) -> &str {
    address.split('.').next().unwrap_or(address)
}
