//! The command line. Each subcommand is one file, with its `Args` and their `run`.

mod backup;
mod check;
mod columns;
mod database;
mod day;
mod effect;
mod fight;
mod forecast;
mod import;
mod input;
mod new;
mod output;
mod prune;
mod publish;
mod restore;
#[cfg(feature = "schema")]
mod schema;
mod serve;
mod site;
mod verify;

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
enum Command {
    /// Serve the game, the designer and the API
    Serve(serve::Args),
    /// Write a starter pack
    New(new::Args),
    /// Write a static site that plays with no server
    Publish(publish::Args),
    /// Check a whole database, and replay every run in it
    Verify(verify::Args),
    /// Copy a SQLite database, even while it is being served
    Backup(backup::Args),
    /// Put a backup in the place of a SQLite database, whose server must be stopped
    Restore(restore::Args),
    /// Delete the runs that nobody has played for a given time
    Prune(prune::Args),
    /// Print the JSON Schema of a kind of file, or the API's OpenAPI document
    #[cfg(feature = "schema")]
    Schema(schema::Args),
    /// Report every fault in an encounter, a site or a pack
    Check(check::Args),
    /// Play one fight with both sides automatic
    Fight(fight::Args),
    /// Play an encounter or a pack many times and report the odds
    Forecast(forecast::Args),
    /// Forecast skirmishes in a row, with wounds and resources carried over
    Day(day::Args),
    /// Work out one periodic effect, step by step
    Effect(effect::Args),
    /// Generate a social site, and let time pass in it
    Site(site::Args),
    /// Turn outside data into content
    #[command(subcommand)]
    Import(import::Command),
}

impl Command {
    fn run(self, output: Output) -> anyhow::Result<()> {
        match self {
            Self::Serve(args) => args.run(output),
            Self::New(args) => args.run(output),
            Self::Publish(args) => args.run(output),
            Self::Verify(args) => args.run(output),
            Self::Backup(args) => args.run(output),
            Self::Restore(args) => args.run(output),
            Self::Prune(args) => args.run(output),
            #[cfg(feature = "schema")]
            Self::Schema(args) => args.run(output),
            Self::Check(args) => args.run(output),
            Self::Fight(args) => args.run(output),
            Self::Day(args) => args.run(output),
            Self::Forecast(args) => args.run(output),
            Self::Effect(args) => args.run(output),
            Self::Site(args) => args.run(output),
            Self::Import(command) => command.run(output),
        }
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
