//! `augury publish`

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use augury_author::folder::SITE_LIST;
use augury_sim::protocol::envelope;
use serde_json::json;

use super::{Output, input};
use crate::{catalog::Catalog, files::Files};

const SERVED_BASE: &str = r#"<base href="/">"#;
/// Tells the page that it has no server, and that its files are beside it.
const STATIC_BASE: &str = r#"<base href="./" data-static>"#;

#[derive(clap::Args)]
pub struct Args {
    /// The folder of a pack or of encounters [default: the pack you are in, or else the shipped game]
    #[arg(value_name = "DIR")]
    content: Option<PathBuf>,
    /// Where to write the site: a new folder, or one published to before
    #[arg(long, default_value = "site", value_name = "DIR")]
    out: PathBuf,
    /// Take the built pages from this folder, in place of the built-in ones
    #[arg(long, value_name = "DIR")]
    pages: Option<PathBuf>,
}

impl Args {
    pub fn run(self, output: Output) -> anyhow::Result<()> {
        let content = self.content.or_else(input::enclosing_pack);
        let catalog = content.as_deref().map_or_else(Catalog::shipped, input::read_catalog)?;
        let site = site(&catalog, &self.pages.map_or_else(Files::pages, Files::Folder))?;
        let out = &self.out;
        let is_free = fs::read_dir(out).map_or(true, |mut files| files.next().is_none());
        ensure!(
            is_free || out.join(SITE_LIST).is_file(),
            "{} holds other files; choose another --out",
            out.display()
        );
        // Nothing is deleted: saves in players' browsers are pinned to the earlier revisions.
        for (name, bytes) in &site {
            let file = out.join(name);
            write(&file, bytes).with_context(|| format!("cannot write {}", file.display()))?;
        }
        let source = content.map_or("the shipped game".into(), |folder| {
            let titles = BTreeSet::from_iter(catalog.offers().map(|offer| &offer.content.title));
            match Vec::from_iter(titles)[..] {
                [title] => title.clone(),
                _ => format!("the scenarios in {}", folder.display()),
            }
        });
        output.print(
            &json!({ "site": out, "scenarios": catalog.list().scenarios }),
            format_args!(
                "Wrote {source} to {}. Put it on any static host; players there can read its secrets.",
                out.display()
            ),
        )
    }
}

fn site(catalog: &Catalog, pages: &Files) -> anyhow::Result<BTreeMap<String, Vec<u8>>> {
    let index = pages.read("index.html").context("this binary has no pages; see `./x build`")?;
    let index = String::from_utf8_lossy(&index);
    ensure!(index.contains(SERVED_BASE), "index.html has no {SERVED_BASE}");
    let mut site = BTreeMap::new();
    for name in pages.names()? {
        if !name.ends_with(".br") && !name.ends_with(".gz") {
            site.insert(name.clone(), pages.read(&name)?.into());
        }
    }
    site.insert("index.html".into(), index.replace(SERVED_BASE, STATIC_BASE).into());
    site.insert(SITE_LIST.into(), serde_json::to_vec(&catalog.list())?);
    for offer in catalog.offers() {
        let name = format!("content/{}.json", offer.scenario.revision);
        site.insert(name, envelope::write(&offer.content).into());
    }
    Ok(site)
}

fn write(file: &Path, bytes: &[u8]) -> std::io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(file, bytes)
}
