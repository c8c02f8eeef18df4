//! `augury site`: what a template generates on one seed, some minutes after the player enters.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use augury_author::site::{CrisisSpread, Study, StudyReport, load_site};
use augury_sim::site::Templates;
use serde::Serialize;

use super::{Output, input};

const MOST_SEEDS: i64 = 1_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// A site template. Those that it links to are read from SLUG.yaml beside it
    file: PathBuf,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Minutes since the player entered
    #[arg(long, default_value_t = 0)]
    minutes: u32,
    /// Also count the minutes to the first crisis over this many seeds, from 0
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=MOST_SEEDS))]
    seeds: Option<u32>,
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(skip)]
    study: &'a Study,
    #[serde(flatten)]
    site: StudyReport<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    spread: Option<CrisisSpread>,
}

impl Args {
    pub fn run(self, output: Output) -> anyhow::Result<()> {
        let (name, text) = input::read_text(&self.file)?;
        let (slug, templates) = load(&self.file, &name, &text)?;

        let study = Study::new(&templates, &slug, self.seed)?.after(self.minutes);
        let mut spread = CrisisSpread::default();
        spread.sample(&templates, &slug, 0..self.seeds.unwrap_or(0).into())?;
        let report =
            Report { study: &study, site: study.report(), spread: self.seeds.map(|_| spread) };
        output.print(&report, &report)
    }
}

/// A template's slug, and the template with those that it links to, which lie beside it.
pub(super) fn load(path: &Path, name: &str, text: &str) -> anyhow::Result<(String, Templates)> {
    let beside = |slug: &str| input::read_text(&path.with_file_name(format!("{slug}.yaml"))).ok();
    Ok(load_site(name, text, beside)?)
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { study, site, spread } = self;
        let name = |id| study.world.name(id);
        writeln!(f, "{}, {} tiles, at minute {}\n", site.name, site.tiles, site.minute)?;
        for person in &site.npcs {
            let npc = person.npc;
            writeln!(f, "{} ({}), at {}", npc.name, person.role, person.zone)?;
            let traits: Vec<_> = npc.personality.iter().map(String::as_str).collect();
            writeln!(
                f,
                "  {}; wants {}; tolerance {}",
                traits.join(", "),
                npc.want,
                npc.tolerance
            )?;
            if let Some(secret) = person.secret {
                writeln!(f, "  secret: {secret}")?;
            }
        }
        for triangle in &site.triangles {
            let parties = triangle.npcs.map(name).join(", ");
            writeln!(f, "\n{} ({:?}): {parties}", triangle.name, triangle.conflict_type)?;
            writeln!(
                f,
                "  {:?}, tension {} (from {}, {} a minute) against a tolerance of {}",
                triangle.phase,
                triangle.tension,
                triangle.start_tension,
                triangle.rate,
                triangle.lowest_tolerance,
            )?;
            if let Some(minute) = triangle.crisis_minute {
                writeln!(f, "  {} broke at minute {minute}", name(triangle.first_to_break))?;
            }
        }
        for warning in &site.warnings {
            write!(f, "\nwarning: {warning}")?;
        }
        spread.iter().try_for_each(|spread| write!(f, "\n{spread}"))
    }
}
