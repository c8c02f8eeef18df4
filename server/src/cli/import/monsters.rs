//! `augury import monsters`: stat blocks, as entries for an encounter's `monsters`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::ensure;
use augury_author::{
    monsters::{Imported, import},
    to_yaml,
};
use serde_json::{Value, json};

use crate::cli::{Output, input};

#[derive(clap::Args)]
pub struct Args {
    /// Stat blocks as text, 5e-bits JSON or Improved Initiative JSON; - reads standard input
    file: PathBuf,
}

impl Args {
    pub fn run(self, output: Output) -> anyhow::Result<()> {
        let (name, text) = input::read_text(&self.file)?;
        let Imported { monsters, failures } = import(&name, &text)?;
        for failure in &failures {
            writeln!(io::stderr(), "{name}: skipped {failure}")?;
        }
        ensure!(!monsters.is_empty(), "{name}: no monster could be read");

        let mut entries = serde_json::to_value(&monsters)?;
        // A program can count on `actions`, even for a monster that has none.
        for entry in entries.as_array_mut().into_iter().flatten().filter_map(Value::as_object_mut) {
            entry.entry("actions").or_insert(json!([]));
        }
        let whole = monsters.iter().filter(|one| one.unmodelled.iter().all(Vec::is_empty)).count();
        let summary = format!("# {} imported, {whole} with nothing unmodelled", monsters.len());
        output.print(&entries, format_args!("{summary}\n{}", to_yaml(&monsters)?))
    }
}
