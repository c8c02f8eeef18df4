//! `augury check`: reads content and reports every fault in it.

use std::path::PathBuf;

use augury_sim::{content::Rules, skirmish::Side};
use serde_json::json;

use super::{Output, input};

#[derive(clap::Args)]
pub struct Args {
    /// An encounter file, in YAML or JSON
    path: PathBuf,
}

impl Args {
    pub fn run(self, output: Output) -> anyhow::Result<()> {
        let (_, encounter) = input::read_encounter(&self.path)?;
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
}
