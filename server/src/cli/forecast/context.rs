//! What a game master needs beside a forecast in order to trust it.

use std::fmt;

use augury_author::{
    EncounterFile,
    srd::{Omission, XpDifficulty, omissions},
};
use augury_sim::{
    content::Encounter,
    forecast::{Estimate, with_monster_play},
    skirmish::{Play, Side},
};
use serde::Serialize;

use super::Trials;
use crate::cli::columns::rate;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Context {
    #[serde(skip_serializing_if = "Option::is_none")]
    tactics: Option<Tactics>,
    #[serde(skip_serializing_if = "Option::is_none")]
    xp_difficulty: Option<[XpDifficulty; 2]>,
    unmodelled: Vec<Omission>,
}

/// The heroes' win rate, by how the monsters play.
#[derive(Serialize)]
struct Tactics {
    focused: Estimate,
    scattered: Estimate,
}

impl Context {
    /// Both tactics cost two more forecasts, so they are run when `asked`, or for a party with levels.
    pub fn new(
        file: &EncounterFile,
        encounter: &Encounter,
        trials: Trials,
        asked: bool,
    ) -> anyhow::Result<Self> {
        let Some(skirmish) = file.skirmish() else { return Ok(Self::default()) };
        let wanted = asked || skirmish.heroes.iter().any(|hero| hero.level.is_some());
        let win_rate = |play| {
            let variant = wanted.then(|| with_monster_play(encounter, play)).flatten();
            variant.map(|variant| trials.tally(&variant).map(|tally| tally.win_rate())).transpose()
        };
        let both = win_rate(Play::Focused)?.zip(win_rate(Play::Scattered)?);
        Ok(Self {
            tactics: both.map(|(focused, scattered)| Tactics { focused, scattered }),
            xp_difficulty: XpDifficulty::of(skirmish),
            unmodelled: omissions(skirmish),
        })
    }
}

impl fmt::Display for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Tactics { focused, scattered }) = &self.tactics {
            let (focused, scattered) = (rate(focused.value), rate(scattered.value));
            write!(f, "\n\nThe heroes win {focused} if the monsters focus on the weakest, ")?;
            write!(f, "and {scattered} if they scatter their attacks.")?;
        }
        for XpDifficulty { edition, rating, working, .. } in self.xp_difficulty.iter().flatten() {
            write!(f, "\n\nBy XP, {edition} rules: {rating}\n  {}", working.join("\n  "))?;
        }
        for (side, name) in [(Side::Heroes, "heroes"), (Side::Monsters, "monsters")] {
            let favouring: Vec<_> =
                self.unmodelled.iter().filter(|one| one.favours == side).collect();
            if !favouring.is_empty() {
                write!(f, "\n\nNot modelled, which favours the {name}")?;
            }
            for of_one in favouring.chunk_by(|a, b| a.who == b.who) {
                let names: Vec<_> = of_one.iter().map(|one| one.what.as_str()).collect();
                write!(f, "\n  {}: {}", of_one[0].who, names.join("; "))?;
            }
        }
        Ok(())
    }
}
