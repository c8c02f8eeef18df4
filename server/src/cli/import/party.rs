//! `augury import party`: characters, as entries for an encounter's `heroes`.

use std::path::PathBuf;

use augury_author::{srd::load_party, to_yaml};

use crate::cli::{Output, input};

#[derive(clap::Args)]
pub struct Args {
    /// A YAML or JSON file of `characters`, each with a name, a class and a level
    file: PathBuf,
}

impl Args {
    pub fn run(self, output: Output) -> anyhow::Result<()> {
        let (name, text) = input::read_text(&self.file)?;
        let heroes = load_party(&name, &text)?;
        output.print(&heroes, to_yaml(&heroes)?)
    }
}
