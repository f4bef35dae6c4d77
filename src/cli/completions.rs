//! `driftgate completions`.

use anyhow::Result;
use clap::CommandFactory;

use super::{Cli, output};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  driftgate completions bash > ~/.local/share/bash-completion/completions/driftgate
  driftgate completions fish > ~/.config/fish/completions/driftgate.fish")]
pub(crate) struct Arguments {
    shell: clap_complete::Shell,
}

pub(crate) fn run(arguments: &Arguments) -> Result<u8> {
    // The generator panics when a write fails, as on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut Cli::command(), "driftgate", &mut script);
    output::print(|out| out.write_all(&script))?;
    Ok(0)
}
