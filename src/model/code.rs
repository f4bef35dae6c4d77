//! The stable name of each kind of error and warning.
//!
//! `docs/diagnostics.md` is made from the doc comments of the variants: the first line says what the
//! code means and the second what to do. Users write these names in their configuration, so a name
//! never changes.

use strum::{Display, EnumIter, EnumMessage, EnumProperty, EnumString, IntoStaticStr};

use super::Level;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumIter,
    EnumMessage,
    EnumProperty,
    EnumString,
    IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Code {
    /// A Terragrunt source or path depends on an environment variable, and its default was used.
    /// Give `--allow-env NAME`, and set the variable as it is when you deploy.
    #[strum(props(warning = true))]
    AssumedDefault,
    /// A plan was made by a Terraform too old to record drift.
    /// Make the plan with a newer Terraform, or with OpenTofu.
    #[strum(props(error = true, warning = true))]
    DriftNotRecorded,
    /// A module or an AOS template declares the same name twice.
    /// Rename or remove one of the two.
    #[strum(props(warning = true))]
    DuplicateDeclaration,
    /// The options select no rule, policy or test.
    /// Check the spelling against `driftgate policy list`.
    #[strum(props(error = true))]
    EmptySelection,
    /// A variables file is encrypted, so the values that it may set are unknown.
    /// Decrypt it before the scan, or scan a plan.
    #[strum(props(warning = true))]
    EncryptedVariablesFile,
    /// A waiver is past its `until` date, so it no longer counts.
    /// Fix the finding and remove the waiver, or give it a later date.
    #[strum(props(warning = true))]
    ExpiredWaiver,
    /// The last deployment of an RFS stack or resource failed or did not finish.
    /// Deploy it again, then repeat the run.
    #[strum(props(warning = true))]
    FailedDeployment,
    /// The module cache or a file of credentials could not be used.
    /// Keep both outside the project. `DRIFTGATE_CACHE_DIR` moves the cache.
    #[strum(props(warning = true))]
    FetchSetup,
    /// Git could not tell what has changed.
    /// Check the revision, and fetch enough history to reach it.
    #[strum(props(error = true))]
    GitFailed,
    /// A private hook of RFS gives no decision, so RFS lets every deploy pass it.
    /// Give it a `hook_result` in the package `policy`.
    #[strum(props(warning = true))]
    IdleHook,
    /// Planning ended with an error, or a listing is cut short or has a list that failed.
    /// Make the plan or the listing again, whole.
    #[strum(props(error = true))]
    IncompleteInput,
    /// RFS left out something that is needed to name or judge a resource.
    /// Look at that resource in the RFS console.
    #[strum(props(warning = true))]
    IncompleteRfsData,
    /// A signal stopped the fetching of a module.
    /// Repeat the run. What was fetched is in the cache.
    #[strum(props(error = true))]
    Interrupted,
    /// driftgate has a bug, and one stack or input was not judged.
    /// Report it, with the message.
    #[strum(props(error = true))]
    InternalError,
    /// The configuration has a mistake, or lacks the stack that was asked for.
    /// Correct what the message names.
    #[strum(props(error = true))]
    InvalidConfiguration,
    /// An expression, type or `dynamic` block cannot be evaluated, so its value counts as unknown.
    /// Correct it; `tofu validate` usually says more.
    #[strum(props(warning = true))]
    InvalidExpression,
    /// What `--inventory` names is not a listing that driftgate reads.
    /// Make it with one of the commands in [Unmanaged resources](inventory.md).
    #[strum(props(error = true))]
    InvalidInventory,
    /// A ZIP package is damaged, too large or unsafe to unpack.
    /// Build the package again.
    #[strum(props(error = true))]
    InvalidPackage,
    /// A file cannot be read as a plan or a state.
    /// Make it again with `tofu show -json`.
    #[strum(props(error = true))]
    InvalidPlanOrState,
    /// A Rego file does not compile, or is not a usable rule or policy.
    /// Correct it, and check it with `driftgate policy test`.
    #[strum(props(error = true))]
    InvalidPolicy,
    /// What `--data` names is empty or malformed, or sets one key twice.
    /// Correct the data file.
    #[strum(props(error = true))]
    InvalidPolicyData,
    /// A baseline or a report to merge is damaged, or comes from a newer release.
    /// Write it again with `--format json`, or upgrade driftgate.
    #[strum(props(error = true))]
    InvalidReport,
    /// A template or a variables file parses, but is not laid out as it must be.
    /// Correct the line shown.
    #[strum(props(error = true))]
    InvalidTemplate,
    /// The value of a variable or an AOS input breaks its type or its validation.
    /// Give a value that the declaration allows.
    #[strum(props(warning = true))]
    InvalidVariableValue,
    /// A waiver comment is malformed, so it does not count.
    /// Correct it as the message says.
    #[strum(props(warning = true))]
    InvalidWaiver,
    /// An input is too large or too deep, and the rest of it was not judged.
    /// Split the stack or simplify the expression; see [Limits](limits.md).
    #[strum(props(error = true))]
    LimitExceeded,
    /// Two states to compare have different lineages.
    /// Check that both belong to the same stack.
    #[strum(props(warning = true))]
    LineageMismatch,
    /// A policy reads a key of `data` that nothing supplies.
    /// Give the file with `--data`.
    #[strum(props(warning = true))]
    MissingPolicyData,
    /// A module call leaves out a required variable.
    /// Add the argument to the `module` block.
    #[strum(props(warning = true))]
    MissingVariable,
    /// Terragrunt planned a unit with `mock_outputs`, so the changes in the plan may be false.
    /// Deploy the unit's dependencies first.
    #[strum(props(warning = true))]
    MockOutputs,
    /// A stack has no state, so it was not checked for drift. It is an error if no stack has one.
    /// Check the backend and the workspace.
    #[strum(props(error = true, warning = true))]
    NoState,
    /// A folder to scan holds no Terraform files.
    /// Check the path and the exclusions.
    #[strum(props(error = true))]
    NoTerraformFiles,
    /// A plan covers only part of its stack.
    /// Plan without `-target`, or name an RFS plan by its `rfs://` address.
    #[strum(props(warning = true))]
    PartialPlan,
    /// A rule or policy failed, or ran out of time or memory.
    /// Correct the policy; `driftgate policy input` shows what it was given.
    #[strum(props(error = true))]
    PolicyFailed,
    /// A rule reads parsed HCL, a Kubernetes manifest or the like, so it judges nothing here.
    /// Keep running it with conftest, or rewrite it for a plan.
    #[strum(props(warning = true))]
    PolicyForOtherInput,
    /// `--refresh` could not make a plan.
    /// Run `tofu plan` in that folder, and fix what it reports.
    #[strum(props(error = true))]
    RefreshFailed,
    /// RFS could not be reached, refused a request or gave an unusable answer.
    /// Check the credentials, the region and the stack's status.
    #[strum(props(error = true))]
    RfsFailed,
    /// No longer given: a `.tf` file that a `.tofu` file hides is now judged too.
    /// Remove the code from your configuration.
    #[strum(props(warning = true))]
    ShadowedFile,
    /// A shard is missing, is given twice or belongs to another run.
    /// Merge each shard of one run once.
    #[strum(props(error = true))]
    ShardMismatch,
    /// Cached modules follow a branch or a range of versions, and may have changed since they were fetched.
    /// Run with `--fetch`, or pin each to a tag, a commit or one version.
    #[strum(props(warning = true))]
    StaleModules,
    /// An RFS stack has changed since its plan was made.
    /// Make a new plan.
    #[strum(props(warning = true))]
    StalePlan,
    /// The root module of `[[stack]]` entries named `ROOT@NAME` was renamed or deleted, so they were left out.
    /// Correct their `name`, `path` and `var_files`, or remove them.
    #[strum(props(warning = true))]
    StaleStack,
    /// A file is not valid HCL, JSON or YAML.
    /// Correct the line shown.
    #[strum(props(error = true))]
    SyntaxError,
    /// The template does not declare what the plan or state holds, so lines may be wrong or missing.
    /// Name the right folder with `--template`.
    #[strum(props(warning = true))]
    TemplateMismatch,
    /// The names and keys of a root module's variables files do not settle how they go together.
    /// Check the guess with `-v`, and write the stacks down with `driftgate init`.
    #[strum(props(warning = true))]
    UncertainEnvironment,
    /// A constraint of an AOS input could not be checked.
    /// Check the value by hand.
    #[strum(props(warning = true))]
    UncheckedConstraint,
    /// A value is given for a variable that the module does not declare.
    /// Correct the name, or remove the value.
    #[strum(props(warning = true))]
    UndeclaredVariable,
    /// A template has a block, section or key that does not belong there, and it was not read.
    /// Correct its name, or move it.
    #[strum(props(warning = true))]
    UnexpectedBlock,
    /// A `count`, `for_each` or `condition` needs a variable that has no value, so one instance is judged for all.
    /// Give the variables it needs, or scan a plan.
    #[strum(props(warning = true))]
    UnknownInstances,
    /// A rule names a resource type that no known provider has.
    /// Correct the type in the rule's metadata.
    #[strum(props(warning = true))]
    UnknownResourceType,
    /// A variables file that Terragrunt generates is not known, so the values that it may set are unknown.
    /// Give `--allow-env` if the message names a variable. Otherwise, judge the unit's plan with `gate`.
    #[strum(props(warning = true))]
    UnreadGeneratedFile,
    /// The source of a called module was not read.
    /// Use `--fetch`, or run `tofu init` or `tofu get` first.
    #[strum(props(warning = true))]
    UnreadModule,
    /// A file or folder is missing, damaged, too large, not UTF-8 or not permitted.
    /// Check the path, the permissions and the encoding.
    #[strum(props(error = true))]
    UnreadableFile,
    /// A symbolic link leads to Terraform files that were not searched.
    /// Name the link as an input, or exclude it.
    #[strum(props(warning = true))]
    UnsearchedLink,
    /// An input is not of a kind that the command takes.
    /// Give what the message asks for.
    #[strum(props(error = true))]
    UnsuitableInput,
    /// An `--accept` matches no finding.
    /// Correct the rule or the address, or drop the option.
    #[strum(props(warning = true))]
    UnusedAcceptance,
    /// A block in an override file overrides nothing.
    /// Correct its name, or remove it.
    #[strum(props(warning = true))]
    UnusedOverride,
    /// No stack was scanned with a variables file.
    /// Give the file to a `[[stack]]`, or exclude it.
    #[strum(props(warning = true))]
    UnusedVariablesFile,
    /// A waiver matches no finding.
    /// Remove it.
    #[strum(props(warning = true))]
    UnusedWaiver,
}

impl Code {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Most codes have one level. A few are an error for one command and a warning for another.
    pub fn occurs_as(self, level: Level) -> bool {
        self.get_bool(level.name()).unwrap_or(false)
    }
}
