//! `augury new`: writes a starter pack.

use std::{fs, path::PathBuf};

use anyhow::{Context, ensure};
use augury_author::pack::{Pack, starter};
use serde_json::json;

use super::Output;
use crate::files::Files;

#[derive(clap::Args)]
pub struct Args {
    /// A folder that is empty or does not exist yet
    dir: PathBuf,
    /// The game's title [default: made from the folder's name]
    #[arg(long)]
    title: Option<String>,
}

impl Args {
    pub fn run(self, output: Output) -> anyhow::Result<()> {
        let dir = self.dir.display();
        // A fresh repository holds only hidden files, and is as good as empty.
        let is_free = !self.dir.exists()
            || Files::Folder(self.dir.clone()).names().is_ok_and(|names| names.is_empty());
        ensure!(is_free, "{dir} already exists and is not an empty folder; nothing was written");
        let folder = std::path::absolute(&self.dir)?;
        let folder = folder.file_name().unwrap_or_default().to_string_lossy();
        let title = self.title.clone().unwrap_or_else(|| title_case(&folder));
        let files = starter(&title);
        Pack::load("", &files).context("that title will not do; give another with --title")?;

        for (name, text) in &files {
            let path = self.dir.join(name);
            let written = fs::create_dir_all(path.parent().unwrap_or(&self.dir))
                .and_then(|()| fs::write(&path, text));
            written.with_context(|| format!("cannot write {}", path.display()))?;
        }
        output.print(
            &json!({ "title": title, "files": Vec::from_iter(files.keys()) }),
            format_args!("Wrote {title} to {dir}. Play it with: augury serve --content {dir}"),
        )
    }
}

/// `the-salt_road` becomes `The Salt Road`.
fn title_case(name: &str) -> String {
    let words = name.split(['-', '_', ' ']).filter(|word| !word.is_empty()).map(|word| {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    });
    words.collect::<Vec<String>>().join(" ")
}
