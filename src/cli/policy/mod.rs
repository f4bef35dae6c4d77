//! `driftgate policy`.

mod input;
mod test;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Run Rego tests, and scan each rule's examples
    Test(test::Arguments),
    /// Print exactly the `input` that a rule gets for one resource
    Input(input::Arguments),
}

pub fn run(command: Command) -> Result<u8> {
    match command {
        Command::Test(arguments) => test::run(&arguments),
        Command::Input(arguments) => input::run(arguments),
    }
}
