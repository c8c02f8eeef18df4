//! An adventuring day: skirmishes in a row, with wounds and resources carried over.

use std::{ops::Range, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Estimate, estimate::ratio, tally::merge_each, trial_seed};
use crate::{
    combat::Outcome,
    content::{Encounter, Rules},
    dice::Xorshift32,
    skirmish::{Party, Scratch, Side, Skirmish, SkirmishSetup},
};

/// The most fights in one day.
pub const MAX_FIGHTS: usize = 20;

/// Like a [`Forecaster`](super::Forecaster), it holds what trials share.
#[derive(Clone, Debug)]
pub struct Day {
    fights: Vec<DayFight>,
    fresh: Party,
    party: Party,
    /// For each hero, which of its resources only a long rest restores.
    daily: Vec<Vec<bool>>,
}

#[derive(Clone, Debug)]
struct DayFight {
    name: String,
    setup: Arc<SkirmishSetup>,
    scratch: Scratch,
    rest_after: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DayError {
    #[error("a day has from 1 to {MAX_FIGHTS} fights")]
    Length,
    #[error("{0} is a duel, and a day is made of skirmishes")]
    Duel(String),
    #[error("{0} must have the same heroes as the first fight, in the same order")]
    OtherHeroes(String),
}

/// By fight. Tallies of different trials merge exactly.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DayTally(Vec<DayFightTally>);

/// Sums over the days that reached a fight.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct DayFightTally {
    reached: u32,
    won: u32,
    hp: u64,
    uses: u64,
    lost: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct DayReport {
    pub trials: u32,
    /// The chance of winning every fight.
    pub win_rate: Estimate,
    pub fights: Vec<DayFightReport>,
}

/// All but `reached` are over the days that got this far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct DayFightReport {
    pub name: String,
    pub rest_after: bool,
    pub reached: f64,
    pub win_rate: Estimate,
    /// The share of its hit points with which the party enters.
    pub hp_before: f64,
    /// Likewise of its spell slots and daily uses, if it has any.
    pub resources_before: Option<f64>,
    /// Heroes who are dead once this fight is over, or left lying in one that is not won.
    pub heroes_lost: f64,
}

impl Day {
    /// Takes each fight, and whether a short rest follows it.
    pub fn new(plan: &[(Encounter, bool)]) -> Result<Self, DayError> {
        let fights = plan.iter().take(MAX_FIGHTS + 1).map(|(encounter, rest_after)| {
            let name = encounter.name.clone();
            let Rules::Skirmish(setup) = &encounter.rules else { return Err(DayError::Duel(name)) };
            let scratch = Scratch::new(setup);
            Ok(DayFight { name, setup: Arc::clone(setup), scratch, rest_after: *rest_after })
        });
        let fights: Vec<_> = fights.collect::<Result<_, _>>()?;
        let first =
            &fights.first().filter(|_| fights.len() <= MAX_FIGHTS).ok_or(DayError::Length)?.setup;
        let heroes = |setup: &SkirmishSetup| {
            let creatures = setup.ids_of(Side::Heroes).map(|who| setup.creature(who));
            creatures
                .map(|one| (one.name.clone(), one.hp, one.resources.clone()))
                .collect::<Vec<_>>()
        };
        if let Some(odd) = fights.iter().find(|fight| heroes(&fight.setup) != heroes(first)) {
            return Err(DayError::OtherHeroes(odd.name.clone()));
        }
        let daily = heroes(first).into_iter().map(|(.., resources)| {
            resources.iter().map(|one| !one.short_rest && one.recharge.is_none()).collect()
        });
        let fresh = Party::fresh(first);
        Ok(Self { daily: daily.collect(), party: fresh.clone(), fresh, fights })
    }

    /// Adds the days with these indices to `tally`. A day ends at the first fight that is not won.
    pub fn run(&mut self, seed: u32, trials: Range<u32>, tally: &mut DayTally) {
        tally.0.resize_with(self.fights.len(), DayFightTally::default);
        for index in trials {
            let mut dice = Xorshift32::new(trial_seed(seed, index));
            for (member, fresh) in self.party.members.iter_mut().zip(&self.fresh.members) {
                (member.hp, member.max_hp, member.hit_dice_spent) = (fresh.hp, fresh.max_hp, 0);
                member.resources.clone_from(&fresh.resources);
            }
            for (DayFight { setup, scratch, rest_after, .. }, sums) in
                self.fights.iter_mut().zip(&mut tally.0)
            {
                sums.reached += 1;
                sums.hp += hp(&self.party);
                sums.uses += daily_uses(&self.party, &self.daily);
                let Ok(ended) =
                    Skirmish::play_out_from(setup, &self.party, scratch, &mut dice, &mut ());
                self.party.carry_on(setup, ended);
                let is_won = ended.outcome == Some(Outcome::Victory);
                // Only the winners get to bring their fallen round.
                let heroes = setup.ids_of(Side::Heroes).zip(&self.party.members);
                let lost = heroes
                    .filter(|(who, one)| one.hp == 0 || !is_won && ended.fighter(*who).is_down());
                sums.lost += lost.count() as u64;
                if !is_won {
                    break;
                }
                sums.won += 1;
                if *rest_after {
                    self.party.short_rest(setup);
                }
            }
        }
    }

    pub fn report(&self, tally: &DayTally) -> DayReport {
        let trials = tally.0.first().map_or(0, |first| first.reached);
        let full_uses = Some(daily_uses(&self.fresh, &self.daily)).filter(|&uses| uses > 0);
        let reports = self.fights.iter().zip(&tally.0).map(|(fight, sums)| DayFightReport {
            name: fight.name.clone(),
            rest_after: fight.rest_after,
            reached: ratio(sums.reached.into(), trials),
            win_rate: Estimate::proportion(sums.won, sums.reached),
            hp_before: ratio(sums.hp, sums.reached) / hp(&self.fresh) as f64,
            resources_before: full_uses.map(|full| ratio(sums.uses, sums.reached) / full as f64),
            heroes_lost: ratio(sums.lost, sums.reached),
        });
        let survived = tally.0.last().map_or(0, |last| last.won);
        DayReport {
            trials,
            win_rate: Estimate::proportion(survived, trials),
            fights: reports.collect(),
        }
    }
}

impl DayTally {
    pub fn merge(&mut self, other: &Self) {
        merge_each(&mut self.0, &other.0, |sums, more| {
            sums.reached += more.reached;
            sums.won += more.won;
            sums.hp += more.hp;
            sums.uses += more.uses;
            sums.lost += more.lost;
        });
    }
}

fn hp(party: &Party) -> u64 {
    party.members.iter().map(|member| u64::from(member.hp)).sum()
}

fn daily_uses(party: &Party, daily: &[Vec<bool>]) -> u64 {
    let members = party.members.iter().zip(daily).filter(|(member, _)| member.hp > 0);
    let pools = members.flat_map(|(member, daily)| member.resources.iter().zip(daily));
    pools.filter(|&(_, &daily)| daily).map(|(&left, _)| u64::from(left)).sum()
}
