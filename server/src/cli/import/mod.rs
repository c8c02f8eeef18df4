//! `augury import`: other people's formats, as content.

mod effects;
mod monsters;
mod party;

use super::Output;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Read fifth-edition stat blocks
    Monsters(monsters::Args),
    /// Build fifth-edition characters from their classes and sheets
    Party(party::Args),
    /// Read a CSV or TSV of periodic effects
    Effects(effects::Args),
}

impl Command {
    pub fn run(self, output: Output) -> anyhow::Result<()> {
        match self {
            Self::Monsters(args) => args.run(output),
            Self::Party(args) => args.run(output),
            Self::Effects(args) => args.run(output),
        }
    }
}
