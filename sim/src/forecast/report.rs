//! A tally as people read it: rates, means and the series to plot.

use serde::{Deserialize, Serialize};

use super::{
    Difficulty, Estimate, HpByRound, Tally, Trial,
    estimate::ratio,
    hp_curve::percentile,
    roster::{Member, map_width, roster},
    tally::Totals,
    verdict,
};
use crate::{combat::Outcome, content::Encounter};

/// Rates are from 0 to 1, and means are per fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub name: String,
    pub trials: u32,
    pub win_rate: f64,
    pub win_rate_low: f64,
    pub win_rate_high: f64,
    pub loss_rate: f64,
    pub draw_rate: f64,
    /// A duel's walker ran out of energy.
    pub retreat_rate: f64,
    pub any_hero_down: Estimate,
    pub mean_heroes_down: f64,
    /// The share of fights in which 0, 1, 2 and so on heroes fell.
    pub heroes_down: Vec<f64>,
    pub mean_rounds: f64,
    pub median_rounds: u32,
    /// The share of fights that ended in each round. The index is the round, so the first is 0.
    pub rounds: Vec<f64>,
    pub hp_by_round: Vec<HpByRound>,
    /// By combatant id.
    pub combatants: Vec<CombatantReport>,
    /// Each square on which a hero fell.
    pub hotspots: Vec<Hotspot>,
    pub typical: Option<Trial>,
    pub narrowest_win: Option<Trial>,
    pub worst_loss: Option<Trial>,
    pub difficulty: Difficulty,
    /// How hard the fight is, and why, in one sentence.
    pub verdict: String,
}

/// Damage counts what shields and hit points lost, so no overkill.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct CombatantReport {
    pub name: String,
    /// The name that its copies share.
    pub kind: String,
    pub hero: bool,
    pub max_hp: u32,
    pub fall_rate: f64,
    pub damage_dealt: f64,
    /// The part of `damage_dealt` that came from ticks of effects.
    pub periodic_damage: f64,
    pub damage_taken: f64,
    pub hp_left: f64,
    /// Its actions, riders and reactions, as its stat block lists them.
    pub actions: Vec<ActionUse>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct ActionUse {
    pub name: String,
    pub uses: f64,
    /// No trial used it, though tactics were allowed to.
    pub never_used: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Hotspot {
    pub x: u32,
    pub y: u32,
    /// Falls of heroes on this square, per fight.
    pub falls: f64,
}

impl Report {
    /// `tally` must come from a forecast of `encounter`.
    pub fn new(encounter: &Encounter, tally: &Tally) -> Self {
        let trials = tally.trials();
        let share = |count: u32| ratio(count.into(), trials);
        let shares = |histogram: &[u32]| histogram.iter().copied().map(share).collect();
        let mean = |histogram: &[u32]| {
            ratio((0..).zip(histogram).map(|(value, &n)| value * u64::from(n)).sum(), trials)
        };
        let outcomes = [Outcome::Abandoned, Outcome::Draw, Outcome::Defeat, Outcome::Victory];
        let usual = outcomes.into_iter().max_by_key(|&outcome| tally.count(outcome));
        let roster = roster(encounter);
        let mut uses = tally.uses.iter().copied();
        let win_rate = tally.win_rate();
        let mut report = Self {
            name: encounter.name.clone(),
            trials,
            win_rate: win_rate.value,
            win_rate_low: win_rate.low,
            win_rate_high: win_rate.high,
            loss_rate: share(tally.count(Outcome::Defeat)),
            draw_rate: share(tally.count(Outcome::Draw)),
            retreat_rate: share(tally.count(Outcome::Abandoned)),
            any_hero_down: tally.risk(),
            mean_heroes_down: mean(&tally.heroes_down),
            heroes_down: shares(&tally.heroes_down),
            mean_rounds: mean(&tally.rounds),
            median_rounds: percentile(&tally.rounds, 50) as u32,
            rounds: shares(&tally.rounds),
            hp_by_round: tally.hp.bands([1.0; 2]),
            combatants: (roster.into_iter().zip(&tally.combatants))
                .map(|(member, totals)| CombatantReport::new(member, totals, &mut uses, trials))
                .collect(),
            hotspots: map_width(encounter).map_or_else(Vec::new, |width| hotspots(tally, width)),
            typical: usual.and_then(|usual| tally.notable.typical(usual)),
            narrowest_win: tally.notable.narrowest_win,
            worst_loss: tally.notable.worst_loss,
            difficulty: Difficulty::Trivial,
            verdict: String::new(),
        };
        report.difficulty = Difficulty::of(&report);
        report.verdict = verdict::sentence(&report);
        report
    }

    /// Each kind of combatant's actions, with the uses that one of that kind makes in a fight.
    pub fn action_uses(&self) -> Vec<(&str, Vec<ActionUse>)> {
        let names =
            |one: &CombatantReport| one.actions.iter().map(|a| a.name.clone()).collect::<Vec<_>>();
        let kinds = self.combatants.chunk_by(|a, b| a.kind == b.kind && names(a) == names(b));
        let mean = |copies: &[CombatantReport], index: usize| {
            let uses = copies.iter().map(|copy| &copy.actions[index]);
            ActionUse {
                name: copies[0].actions[index].name.clone(),
                uses: uses.clone().map(|one| one.uses).sum::<f64>() / copies.len() as f64,
                never_used: uses.clone().all(|one| one.never_used),
            }
        };
        kinds
            .map(|copies| {
                let actions = (0..copies[0].actions.len()).map(|index| mean(copies, index));
                (copies[0].kind.as_str(), actions.collect())
            })
            .collect()
    }

    pub fn side(&self, heroes: bool) -> impl Iterator<Item = &CombatantReport> {
        self.combatants.iter().filter(move |combatant| combatant.hero == heroes)
    }
}

fn hotspots(tally: &Tally, width: usize) -> Vec<Hotspot> {
    let squares = tally.falls.iter().enumerate().filter(|&(_, &falls)| falls > 0);
    let hotspot = |(index, &falls): (usize, &u32)| Hotspot {
        x: (index % width) as u32,
        y: (index / width) as u32,
        falls: ratio(falls.into(), tally.trials()),
    };
    squares.map(hotspot).collect()
}

impl CombatantReport {
    fn new(member: Member, totals: &Totals, uses: impl Iterator<Item = u64>, trials: u32) -> Self {
        let actions = member.usage_rows.into_iter().zip(uses).map(|(row, uses)| ActionUse {
            name: row.name,
            uses: ratio(uses, trials),
            never_used: uses == 0 && !row.withheld,
        });
        Self {
            name: member.name,
            kind: member.kind,
            hero: member.hero,
            max_hp: member.max_hp,
            fall_rate: ratio(totals.fell.into(), trials),
            damage_dealt: ratio(totals.dealt, trials),
            periodic_damage: ratio(totals.periodic, trials),
            damage_taken: ratio(totals.taken, trials),
            hp_left: ratio(totals.hp_left, trials),
            actions: actions.collect(),
        }
    }
}
