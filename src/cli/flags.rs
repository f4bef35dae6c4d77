//! Flags that several commands take, each with one meaning.

use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgMatches, Args, FromArgMatches};
use strum::VariantNames;

use crate::config::Threshold;
use crate::model::Assignment;
use crate::policy::Tier;
use crate::report::{Format, Show};

#[derive(Args, Default)]
#[command(next_help_heading = "Input")]
pub(crate) struct InputFlags {
    #[command(flatten)]
    pub assignments: Assignments,
    /// The value of terraform.workspace
    #[arg(long, value_name = "NAME", env = "TF_WORKSPACE")]
    pub workspace: Option<String>,
    /// The source of a plan or state, for lines and unknown values [default: found beside it]
    #[arg(long, value_name = "DIR")]
    pub template: Option<PathBuf>,
    /// One stack, such as app@prod or a named one in driftgate.toml, or else the name to use in reports [default: the root module's path]
    #[arg(long, value_name = "NAME")]
    pub stack: Option<String>,
    /// The program that makes plans and reads binary ones. It decides whether .tofu files count [default: tofu or terraform]
    #[arg(long, value_name = "PROGRAM")]
    pub tool: Option<PathBuf>,
    /// Let Terragrunt's get_env() read this environment variable
    #[arg(long, value_name = "NAME", env = "DRIFTGATE_ALLOW_ENV", value_delimiter = ',')]
    pub allow_env: Vec<String>,
    /// The configuration [default: the nearest driftgate.toml]
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Take the configuration, waivers, baseline and policies only from this git revision
    #[arg(long, value_name = "REF")]
    pub trust: Option<String>,
    #[command(flatten)]
    pub fetch: super::fetch::FetchFlags,
}

#[derive(Args, Default)]
#[command(next_help_heading = "Rules")]
pub(crate) struct RuleFlags {
    /// Add the rules in a Rego file, a folder or a zip archive
    #[arg(long, value_name = "PATH")]
    pub policy: Vec<PathBuf>,
    /// Give rules the JSON and YAML in a file or folder, under `data`
    #[arg(long, value_name = "PATH")]
    pub data: Vec<PathBuf>,
    /// Of the conftest-style policies, run only this package [default: all]
    #[arg(long, value_name = "PACKAGE", value_delimiter = ',')]
    pub namespace: Vec<String>,
    /// Leave out the built-in Rego rules
    #[arg(long)]
    pub no_builtin: bool,
    /// With hardening, also run the rules that benchmarks ask for and that are off by default
    #[arg(long, value_name = "NAME", value_parser = tier())]
    pub tier: Option<Tier>,
    /// Run only the rules with this id or benchmark; * matches any text
    #[arg(long, value_name = "PATTERN", value_delimiter = ',')]
    pub only: Vec<String>,
    /// Leave out the rules with this id or benchmark; * matches any text
    #[arg(long, value_name = "PATTERN", value_delimiter = ',')]
    pub skip: Vec<String>,
    /// For work on the rules themselves: none is off, and `policy` replaces the configuration's.
    #[arg(skip)]
    pub is_authoring: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Report")]
pub(crate) struct OutputFlags {
    /// The format of standard output
    #[arg(long, value_name = "NAME", default_value = "text", value_parser = one_of::<Format>())]
    pub format: Format,
    /// Also write a report to a file
    #[arg(long, value_name = "FORMAT=FILE", value_parser = format_and_file)]
    pub output: Vec<(Format, PathBuf)>,
    /// Which results the text report spells out; it counts the rest
    #[arg(long, value_name = "WHICH", default_value = "blocking", value_parser = one_of::<Show>())]
    pub show: Show,
    /// The category of the SARIF run, which must differ between jobs that upload [default: driftgate/COMMAND]
    #[arg(long, value_name = "NAME", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    pub sarif_category: Option<String>,
    /// List waived findings in SARIF, as suppressed [default: true, but false in GitHub Actions]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", hide_possible_values = true)]
    pub sarif_waived: Option<bool>,
}

impl OutputFlags {
    pub(crate) fn has_format(&self, format: Format) -> bool {
        self.format == format || self.output.iter().any(|(own, _)| *own == format)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Report")]
pub(crate) struct ReportFlags {
    #[command(flatten)]
    pub output: OutputFlags,
    /// The lowest severity that blocks [default: high; medium for drift]
    #[arg(long, value_name = "SEVERITY", value_parser = one_of::<Threshold>())]
    pub fail_on: Option<Threshold>,
    /// Let unknown results and warnings block too
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", hide_possible_values = true)]
    pub strict: Option<bool>,
    /// Block only on findings that are not in this JSON report
    #[arg(long, value_name = "REPORT")]
    pub baseline: Option<PathBuf>,
}

/// Parses a variant of a library enum by its name, and lists the names in the help.
fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse())
}

pub(crate) fn tier() -> impl TypedValueParser<Value = Tier> {
    PossibleValuesParser::new(["default", "hardening"])
        .map(|name| if name == "default" { Tier::Default } else { Tier::Hardening })
}

fn format_and_file(text: &str) -> Result<(Format, PathBuf), String> {
    let (format, file) = text
        .split_once('=')
        .filter(|(_, file)| !file.is_empty())
        .ok_or("write it as FORMAT=FILE, such as sarif=report.sarif")?;
    let format = format.parse().map_err(|_| format!("the formats are {}", Format::VARIANTS.join(", ")))?;
    Ok((format, file.into()))
}

/// `--var` and `--var-file` together, since the later of them wins.
#[derive(Default)]
pub(crate) struct Assignments(pub Vec<Assignment>);

#[derive(Args)]
struct SeparateAssignments {
    /// Set a variable of the root module
    #[arg(long, value_name = "NAME=VALUE")]
    var: Vec<String>,
    /// Read variables from a .tfvars file
    #[arg(long, value_name = "FILE")]
    var_file: Vec<PathBuf>,
}

impl FromArgMatches for Assignments {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let SeparateAssignments { var, var_file } = SeparateAssignments::from_arg_matches(matches)?;
        let positions = |id| matches.indices_of(id).into_iter().flatten();
        // Not a value parser, whose error would repeat what may be a secret.
        let text = |text: &String| match text.split_once('=') {
            Some((name, text)) => Ok(Assignment::Text { name: name.to_owned(), text: text.to_owned() }),
            None => {
                Err(clap::Error::raw(clap::error::ErrorKind::InvalidValue, "write --var as NAME=VALUE\n"))
            }
        };
        let texts: Vec<Assignment> = var.iter().map(text).collect::<Result<_, _>>()?;
        let files = var_file.into_iter().map(|file| {
            Assignment::File(file.canonicalize().or_else(|_| std::path::absolute(&file)).unwrap_or(file))
        });
        let mut all: Vec<_> = positions("var").zip(texts).chain(positions("var_file").zip(files)).collect();
        all.sort_by_key(|(position, _)| *position);
        Ok(Self(all.into_iter().map(|(_, assignment)| assignment).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|all| *self = all)
    }
}

impl Args for Assignments {
    fn augment_args(command: clap::Command) -> clap::Command {
        SeparateAssignments::augment_args(command)
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        SeparateAssignments::augment_args_for_update(command)
    }
}
