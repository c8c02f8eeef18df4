//! `augury check`: reads content and reports every fault in it.

use std::path::{Path, PathBuf};

use augury_author::{Diagnostics, Document, KeyPath, LoadedEncounter};
use augury_sim::{content::Rules, skirmish::Side};
use serde_json::json;

use super::{Output, input, output, site};

#[derive(clap::Args)]
pub struct Args {
    /// An encounter or a site template in YAML or JSON, or a folder [default: the pack you are in]
    path: Option<PathBuf>,
}

impl Args {
    pub fn run(self, output: Output) -> anyhow::Result<()> {
        let path = input::or_enclosing_pack(self.path)?;
        if path.is_dir() { check_folder(&path, output) } else { check_file(&path, output) }
    }
}

fn check_file(path: &Path, output: Output) -> anyhow::Result<()> {
    let (name, text) = input::read_text(path)?;
    let document = Document::parse(&name, &text)?;
    if document.has(&KeyPath::of("triangles")) {
        let ((slug, _), warnings) = (site::load(path, &name, &text)?, document.warnings());
        output::warn(&warnings);
        return output.print(
            &json!({ "ok": true, "site": slug, "warnings": warnings }),
            format_args!("{name} is a sound site"),
        );
    }
    let LoadedEncounter { encounter, warnings, .. } = input::encounter_in(path, &name, &text)?;
    let (rules, sides) = match &encounter.rules {
        Rules::Duel(setup) => {
            ("duel", [&setup.walker, &setup.opponent].map(|duelist| duelist.name.clone()))
        }
        Rules::Skirmish(setup) => {
            ("skirmish", Side::BOTH.map(|side| setup.ids_of(side).count().to_string()))
        }
    };
    let (name, sides) = (&encounter.name, sides.join(" against "));
    output.print(
        &json!({ "ok": true, "name": name, "rules": rules, "warnings": warnings }),
        format_args!("{}: {name}, a {rules} of {sides}", verdict(path, &warnings)),
    )
}

fn check_folder(path: &Path, output: Output) -> anyhow::Result<()> {
    let catalog = input::read_catalog(path)?;
    let scenarios = catalog.offers().map(|offer| {
        let (name, content) = (&offer.scenario.scenario, &offer.content);
        let [nodes, encounters, cards] =
            [content.map.len(), content.battles.len(), content.cards.len()];
        let size = format!(" (nodes {nodes}, encounters {encounters}, cards {cards})");
        format!("\n  {name}: {}{}", content.title, if content.is_campaign() { &size } else { "" })
    });
    let warnings = catalog.warnings();
    output.print(
        &json!({ "ok": true, "scenarios": catalog.list().scenarios, "warnings": warnings }),
        format_args!("{}:{}", verdict(path, warnings), String::from_iter(scenarios)),
    )
}

fn verdict(path: &Path, warnings: &Diagnostics) -> String {
    let path = path.display();
    match warnings.iter().count() {
        0 => format!("{path} is sound"),
        1 => format!("{path} is sound, with 1 warning"),
        count => format!("{path} is sound, with {count} warnings"),
    }
}
