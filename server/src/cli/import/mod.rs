//! `augury import`: other people's formats, as content.

mod effects;

use super::Output;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Read a CSV or TSV of periodic effects
    Effects(effects::Args),
}

impl Command {
    pub fn run(self, output: Output) -> anyhow::Result<()> {
        match self {
            Self::Effects(args) => args.run(output),
        }
    }
}
