//! `augury import party`: characters, as entries for an encounter's `heroes`.

use std::path::PathBuf;

use augury_author::{Diagnostics, KeyPath, read, srd::Character, to_yaml};

use crate::cli::{Output, input};

#[derive(clap::Args)]
pub struct Args {
    /// A YAML or JSON list of characters, each with a name, a class and a level
    file: PathBuf,
}

impl Args {
    pub fn run(self, output: Output) -> anyhow::Result<()> {
        let (name, text) = input::read_text(&self.file)?;
        let (party, document) = read::<Vec<Character>>(&name, &text)?;
        let mut faults = Diagnostics::default();
        let heroes = party.iter().enumerate().filter_map(|(index, character)| {
            character
                .build_at(&KeyPath::root().index(index))
                .map_err(|more| faults.append(more))
                .ok()
        });
        let heroes: Vec<_> = heroes.collect();
        let heroes = document.locate(faults).finish(heroes)?;
        output.print(&heroes, to_yaml(&heroes)?)
    }
}
