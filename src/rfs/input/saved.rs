//! A reply of RFS that was saved to a file.

use serde::Deserialize;
use tracing::info;

use super::overlay::{self, Template};
use super::{addresses, plan, resources};
use crate::input::document::{DocumentError, Raw, RawDocument};
use crate::input::{Options, Parsed, ReplyFormat};
use crate::model::{Code, Diagnostic, Stack};
use crate::rfs::replies::{PageInfo, PlanItem, Prices, StackResource};
use crate::template::Project;

pub const SAVED_REPLIES: ReplyFormat = ReplyFormat { read, overlay_template };

/// `None` if the document is no such reply. The addresses have no modules yet.
fn read(document: &RawDocument<'_>) -> Option<Result<Parsed, DocumentError>> {
    let parsed = match (document.execution_plan_items, document.stack_resources) {
        (Some(items), _) => saved_plan(document, items),
        (None, Some(listed)) => saved_resources(document, listed),
        (None, None) => return None,
    };
    Some(parsed.map(|parsed| Parsed { lacks_modules: true, ..parsed }).map_err(DocumentError::new))
}

fn part<'a, T: Deserialize<'a>>(raw: Raw<'a>) -> Result<T, &'static str> {
    serde_json::from_str(raw.get())
        .map_err(|_| "is not a reply as RFS sends them: a field is missing or of the wrong type")
}

fn saved_plan(document: &RawDocument<'_>, items: Raw<'_>) -> Result<Parsed, &'static str> {
    let item = |raw| Ok(PlanItem { line: Some(document.line_of(raw)), ..part(raw)? });
    let items: Result<Vec<_>, &str> = part::<Vec<Raw<'_>>>(items)?.into_iter().map(item).collect();
    let mut parsed = plan::read(&items?, Vec::new())?;
    let message = "a saved RFS plan holds only what changes, so the rest of the stack was not seen; \
                   give rfs://REGION/stacks/NAME/plans/PLAN to judge all of it";
    parsed.stack.problems.push(Diagnostic::warning(Code::PartialPlan, message, None));
    Ok(parsed)
}

fn saved_resources(document: &RawDocument<'_>, listed: Raw<'_>) -> Result<Parsed, &'static str> {
    let resource = |raw| Ok(StackResource { line: Some(document.line_of(raw)), ..part(raw)? });
    let listed: Result<Vec<_>, &str> = part::<Vec<Raw<'_>>>(listed)?.into_iter().map(resource).collect();
    let mut parsed = resources::read(&listed?)?;
    let page: PageInfo = document.page_info.map(part).transpose()?.unwrap_or_default();
    if !page.next_marker.is_empty() || !page.previous_marker.is_empty() {
        parsed.stack.problems.push(Diagnostic::error(
            Code::IncompleteInput,
            "this is only one page of the stack's resources",
            None,
        ));
    }
    Ok(parsed)
}

/// `None` unless the text is a reply of EstimateExecutionPlanPrice.
pub fn saved_prices(text: &str) -> Option<Prices> {
    let prices: Prices = serde_json::from_str(text).ok()?;
    (prices.items.is_some() || !prices.currency.is_empty()).then_some(prices)
}

/// Without `--template`, a template beside the file or in the working directory gives lines, if it fits.
fn overlay_template(project: &Project, parsed: Parsed, options: &Options) -> Stack {
    let template = |directory, is_planned| Template { directory, inputs: options.inputs.clone(), is_planned };
    let found = options.template.clone().map(|directory| template(directory, true)).or_else(|| {
        let here = options.working_directory.clone();
        let mut nearby =
            parsed.folders.iter().cloned().chain(here).map(|directory| template(directory, false));
        let input = parsed.name_in_logs();
        let fitting = nearby
            .find(|nearby| addresses::are_declared(&parsed.stack, &nearby.evaluate(project, "".into())));
        match &fitting {
            Some(it) => {
                info!("the template of {input} is {}, whose resources match", project.relative(&it.directory))
            }
            None => info!("{input} is judged with no template, since none nearby declares its resources"),
        }
        fitting
    });
    let home = found.as_ref().map(|template| &template.directory).or(parsed.folders.first());
    let name = options.stack_name.clone().or_else(|| home.map(|directory| project.relative(directory)));
    overlay::overlay_template(project, parsed, name.unwrap_or_else(|| ".".into()), found)
}
