//! How hard a fight is and why, in plain words.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Serialize};

use super::{CombatantReport, Report};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Difficulty {
    Trivial,
    Easy,
    Moderate,
    Hard,
    Deadly,
    Overwhelming,
    /// Most fights reach the round limit.
    Stalemate,
}

impl Difficulty {
    pub(super) fn of(report: &Report) -> Self {
        match (report.win_rate, report.any_hero_down.value) {
            _ if report.draw_rate > 0.5 => Self::Stalemate,
            (0.99.., ..0.05) => Self::Trivial,
            (0.95.., ..0.35) => Self::Easy,
            (0.85.., _) => Self::Moderate,
            (0.6.., _) => Self::Hard,
            (0.2.., _) => Self::Deadly,
            _ => Self::Overwhelming,
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// A rate to the nearest percent, which never rounds a rare thing to never or to always.
pub fn percent(rate: f64) -> String {
    match rate {
        _ if rate > 0.0 && rate < 0.005 + f64::EPSILON => "under 1%".to_owned(),
        0.995..1.0 => "over 99%".to_owned(),
        _ => format!("{:.0}%", rate * 100.0),
    }
}

pub(super) fn sentence(report: &Report) -> String {
    let Report { difficulty, median_rounds: rounds, .. } = *report;
    if difficulty == Difficulty::Stalemate {
        let draws = percent(report.draw_rate);
        return format!(
            "Stalemate: {draws} of fights reach round {rounds} with neither side able to finish \
             the other."
        );
    }
    let heroes: Vec<_> = report.side(true).collect();
    let winner = match heroes[..] {
        [hero] => format!("{} wins", hero.name),
        _ => "the heroes win".to_owned(),
    };
    let (wins, plural) = (percent(report.win_rate), if rounds == 1 { "" } else { "s" });
    let mut sentence =
        format!("{difficulty}: {winner} {wins} of fights, in about {rounds} round{plural}");
    let reasons: Vec<_> = [threat(report), cost(report, &heroes)].into_iter().flatten().collect();
    if !reasons.is_empty() {
        sentence = format!("{sentence}; {}", reasons.join(", and "));
    }
    sentence + "."
}

/// What works against the heroes.
fn threat(report: &Report) -> Option<String> {
    if report.retreat_rate > report.loss_rate {
        return Some(format!("energy runs out in {} of them", percent(report.retreat_rate)));
    }
    let mut by_kind = BTreeMap::<&str, f64>::new();
    for monster in report.side(false) {
        *by_kind.entry(&monster.kind).or_default() += monster.damage_dealt;
    }
    let total: f64 = by_kind.values().sum();
    let (kind, dealt) = by_kind.iter().max_by(|a, b| a.1.total_cmp(b.1))?;
    let hero_hp: f64 = report.side(true).map(|hero| f64::from(hero.max_hp)).sum();
    Some(match by_kind.len() {
        _ if total == 0.0 => "nothing hurts them".to_owned(),
        1 => format!("{kind} attacks deal about {total:.0} damage against {hero_hp} hp"),
        _ => format!("{kind} attacks deal {} of the damage", percent(dealt / total)),
    })
}

/// Who pays for the fight. For a lone hero the win rate has said it.
fn cost(report: &Report, heroes: &[&CombatantReport]) -> Option<String> {
    let [_, _, ..] = heroes else { return None };
    let frailest = heroes.iter().max_by(|a, b| a.fall_rate.total_cmp(&b.fall_rate))?;
    let any = percent(report.any_hero_down.value);
    Some(if report.any_hero_down.value == 0.0 {
        "no hero falls".to_owned()
    } else if heroes.iter().all(|hero| hero.kind == frailest.kind) {
        format!("a hero falls in {any} of fights")
    } else {
        format!("a hero falls in {any} of fights, most often {}", frailest.kind)
    })
}
