//! `augury import effects`: a spreadsheet of periodic effects, as pack content.

use std::{fs, path::PathBuf};

use anyhow::{Context, ensure};
use augury_author::{decode, effects::EffectTable};

use crate::cli::{Output, input, output::warn};

#[derive(clap::Args)]
pub struct Args {
    /// A CSV or TSV file, which is only read
    file: PathBuf,
    /// Import only this skill; may be repeated
    #[arg(long)]
    skill: Vec<String>,
    /// Write the YAML here, usually a pack's effects.yaml, in place of printing it
    #[arg(long)]
    out: Option<PathBuf>,
}

impl Args {
    pub fn run(self, output: Output) -> anyhow::Result<()> {
        let (name, bytes) = (self.file.display().to_string(), input::read_bytes(&self.file)?);
        let (table, warnings) =
            EffectTable::import(&name, &bytes, &self.skill.into_iter().collect())?;
        warn(&warnings);
        let yaml = table.to_yaml()?;
        let Some(out) = self.out else { return output.print(&table, yaml) };

        // This also keeps the source safe, under whatever name or link `out` reaches it.
        let is_replaceable = |old: Vec<u8>| old.is_empty() || EffectTable::wrote(&decode(&old));
        ensure!(
            !out.exists() || fs::read(&out).is_ok_and(is_replaceable),
            "{} exists and was not written by an import, so it is left alone",
            out.display()
        );
        fs::write(&out, yaml).with_context(|| format!("cannot write {}", out.display()))?;

        let mut lines = vec![format!("Wrote {} effects to {}", table.effects.len(), out.display())];
        lines.extend(table.skipped.iter().map(|row| {
            format!(
                "Skipped row {} ({}, {}, rank {}): {}",
                row.row, row.skill, row.component, row.rank, row.reason
            )
        }));
        output.print(&table, lines.join("\n"))
    }
}
