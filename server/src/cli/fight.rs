//! `augury fight`: plays one fight with both sides automatic.

use std::path::PathBuf;

use augury_sim::{
    combat::{CombatEvent, CombatantId, Outcome},
    content::{Encounter, Rules},
    duel::{DuelEvent, DuelSetup},
    event::Event,
    forecast::{Replay, replay},
    skirmish::describe_at,
};

use super::{Output, input};

#[derive(clap::Args)]
pub struct Args {
    /// An encounter file, in YAML or JSON
    file: PathBuf,
    /// The dice seed, used as it is. A forecast names the seeds of its notable fights
    #[arg(long)]
    seed: u32,
}

impl Args {
    pub fn run(self, output: Output) -> anyhow::Result<()> {
        let encounter = input::read_encounter(&self.file)?.encounter;
        let replay = replay(&encounter, self.seed);
        output.print(&replay, narrate(&encounter, &replay))
    }
}

fn narrate(encounter: &Encounter, replay: &Replay) -> String {
    let name = |id| match &encounter.rules {
        Rules::Duel(setup) => setup.duelist(id).name.as_str(),
        Rules::Skirmish(setup) => setup.name(id),
    };
    let line = |(index, event): (usize, &Event)| {
        let text = match (event, &encounter.rules) {
            (Event::Combat(CombatEvent::RoundBegan { round }), _) => {
                return Some(format!("Round {round}"));
            }
            (Event::Combat(CombatEvent::FightEnded { .. }), _) => None,
            (_, Rules::Duel(setup)) => describe_duel(setup, event),
            (_, Rules::Skirmish(setup)) => describe_at(setup, &replay.events, index),
        };
        Some(format!("  {}", text?))
    };
    let outcome = match replay.outcome {
        Outcome::Victory => "Victory",
        Outcome::Defeat => "Defeat",
        Outcome::Draw => "A draw",
        Outcome::Abandoned => "A retreat",
    };
    let hp = (0..).zip(&replay.hp).map(|(id, hp)| format!("{} {hp}", name(CombatantId(id))));
    format!(
        "{}\n\n{outcome} in round {}. Hit points left: {}",
        replay.events.iter().enumerate().filter_map(line).collect::<Vec<_>>().join("\n"),
        replay.rounds,
        hp.collect::<Vec<_>>().join(", "),
    )
}

fn describe_duel(setup: &DuelSetup, event: &Event) -> Option<String> {
    let name = |id| &setup.duelist(id).name;
    Some(match *event {
        Event::Duel(DuelEvent::Struck { attacker, target, hit, crit, damage, .. }) => {
            let (attacker, target) = (name(attacker), name(target));
            match (hit, crit) {
                (false, _) => format!("{attacker} misses {target}"),
                (true, false) => format!("{attacker} hits {target} for {damage}"),
                (true, true) => format!("{attacker} lands a critical hit on {target} for {damage}"),
            }
        }
        Event::Duel(DuelEvent::Retreated { .. }) => {
            format!("{} has no energy left, and retreats", setup.walker.name)
        }
        Event::Combat(CombatEvent::EffectTicked { bearer, amount, .. }) => {
            format!("{} takes {amount} from a lasting effect", name(bearer))
        }
        Event::Combat(CombatEvent::Defeated { who }) => format!("{} is defeated", name(who)),
        _ => return None,
    })
}
