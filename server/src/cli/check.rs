//! `augury check`: reads content and reports every fault in it.

use std::path::PathBuf;

use augury_author::{Document, KeyPath};
use augury_sim::{content::Rules, skirmish::Side};
use serde_json::json;

use super::{Output, input, site};
use crate::catalog::Catalog;

#[derive(clap::Args)]
pub struct Args {
    /// An encounter or a site template in YAML or JSON, or a pack's folder
    path: PathBuf,
}

impl Args {
    pub fn run(self, output: Output) -> anyhow::Result<()> {
        if self.path.is_dir() {
            return self.check_folder(output);
        }
        let (name, text) = input::read_text(&self.path)?;
        if Document::parse(&name, &text)?.has(&KeyPath::of("triangles")) {
            let (slug, _) = site::load(&self.path, &name, &text)?;
            return output.print(
                &json!({ "ok": true, "site": slug }),
                format_args!("{name} is a sound site"),
            );
        }
        let (_, encounter) = input::encounter_in(&self.path, &name, &text)?;
        let (rules, sides) = match &encounter.rules {
            Rules::Duel(setup) => {
                ("duel", [&setup.walker, &setup.opponent].map(|duelist| duelist.name.clone()))
            }
            Rules::Skirmish(setup) => {
                let count = |side| setup.ids().filter(|&id| setup.side(id) == side).count();
                ("skirmish", Side::BOTH.map(|side| count(side).to_string()))
            }
        };
        let (name, sides) = (&encounter.name, sides.join(" against "));
        output.print(
            &json!({ "ok": true, "name": name, "rules": rules }),
            format_args!("{} is sound: {name}, a {rules} of {sides}", self.path.display()),
        )
    }

    fn check_folder(&self, output: Output) -> anyhow::Result<()> {
        let catalog = Catalog::open(&self.path)?;
        let warnings = catalog.warnings().iter().map(ToString::to_string);
        let verdict = format!("{} is sound:", self.path.display());
        let scenarios = catalog.offers().map(|offer| {
            let (name, content) = (&offer.scenario.scenario, &offer.content);
            let parts = [content.map.len(), content.battles.len(), content.cards.len()];
            let [nodes, encounters, cards] = parts;
            let size = format!(" (nodes {nodes}, encounters {encounters}, cards {cards})");
            format!("  {name}: {}{}", content.title, if content.is_campaign() { &size } else { "" })
        });
        let scenarios: Vec<_> = warnings.chain([verdict]).chain(scenarios).collect();
        output.print(
            &json!({ "ok": true, "scenarios": catalog.list().scenarios, "warnings": catalog.warnings() }),
            scenarios.join("\n"),
        )
    }
}
