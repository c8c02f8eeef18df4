//! The command line. Each subcommand is one file, with its `Args` and their `run`.

mod output;

use std::{io::Write, process::ExitCode};

use clap::{Parser, Subcommand};

pub use output::Output;

/// A turn-based RPG, and a tool for designing its encounters.
#[derive(Parser)]
#[command(name = "augury", version)]
struct Cli {
    /// Print the result as JSON
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {}

impl Command {
    fn run(self, _output: Output) -> anyhow::Result<()> {
        match self {}
    }
}

pub fn main() -> ExitCode {
    let cli = Cli::parse();
    match cli.command.run(Output { json: cli.json }) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // With stderr closed, the exit code is all that is left to say it with.
            let _ = writeln!(std::io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
