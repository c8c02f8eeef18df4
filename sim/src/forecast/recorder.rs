//! Counts a fight's events into a tally as they happen.

use super::{Tally, Trial, hp_curve::Gauge, roster::Member, tally::Totals};
use crate::{
    combat::{CombatEvent, CombatantId, Outcome},
    duel::DuelEvent,
    event::Sink,
};

const HEROES: usize = 0;
const MONSTERS: usize = 1;

/// What a recorder keeps from fight to fight, so that it need not allocate.
#[derive(Clone, Debug)]
pub(super) struct Sheet {
    heroes: usize,
    start: Vec<Standing>,
    now: Vec<Standing>,
    start_hp: [u32; 2],
    gauges: [Gauge; 2],
}

#[derive(Clone, Copy, Debug)]
struct Standing {
    hp: u32,
    fell: bool,
}

/// The sink of one trial.
pub(super) struct Recorder<'a> {
    tally: &'a mut Tally,
    standings: &'a mut [Standing],
    heroes: usize,
    gauges: [Gauge; 2],
    side_hp: [u32; 2],
    round: u32,
    heroes_down: u32,
    outcome: Outcome,
}

impl Sheet {
    pub fn new(roster: &[Member]) -> Self {
        let start: Vec<_> = roster.iter().map(|m| Standing { hp: m.max_hp, fell: false }).collect();
        let side_hp = |hero| roster.iter().filter(|m| m.hero == hero).map(|m| m.max_hp).sum();
        let start_hp = [true, false].map(side_hp);
        let heroes = roster.iter().filter(|member| member.hero).count();
        Self { heroes, now: start.clone(), start, start_hp, gauges: start_hp.map(Gauge::new) }
    }

    #[inline]
    pub fn begin<'a>(&'a mut self, tally: &'a mut Tally) -> Recorder<'a> {
        if tally.combatants.len() < self.start.len() {
            tally.combatants.resize_with(self.start.len(), Totals::default);
        }
        self.now.copy_from_slice(&self.start);
        Recorder {
            tally,
            standings: &mut self.now,
            heroes: self.heroes,
            gauges: self.gauges,
            side_hp: self.start_hp,
            round: 0,
            heroes_down: 0,
            outcome: Outcome::Draw,
        }
    }
}

impl Recorder<'_> {
    #[inline]
    pub fn finish(self, index: u32, dice_seed: u32) -> Trial {
        for (totals, standing) in self.tally.combatants.iter_mut().zip(&*self.standings) {
            totals.fell += u32::from(standing.fell);
            totals.hp_left += u64::from(standing.hp);
        }
        let Self { outcome, heroes_down, side_hp: [hero_hp, monster_hp], .. } = self;
        let rounds = self.round.max(1);
        let trial = Trial { index, dice_seed, outcome, rounds, heroes_down, hero_hp, monster_hp };
        self.tally.hp.ended(rounds, self.levels());
        self.tally.add(trial);
        trial
    }

    #[inline]
    fn levels(&self) -> [usize; 2] {
        [HEROES, MONSTERS].map(|side| self.gauges[side].level(self.side_hp[side]))
    }

    #[inline]
    fn set_hp(&mut self, who: CombatantId, hp: u32) {
        let before = std::mem::replace(&mut self.standings[who.index()].hp, hp);
        let side = &mut self.side_hp[usize::from(who.index() >= self.heroes)];
        *side = *side - before + hp;
    }

    #[inline]
    fn fall(&mut self, who: CombatantId) {
        let again = std::mem::replace(&mut self.standings[who.index()].fell, true);
        self.heroes_down += u32::from(!again && who.index() < self.heroes);
    }
}

impl Sink<CombatEvent> for Recorder<'_> {
    #[inline(always)]
    fn emit(&mut self, event: CombatEvent) {
        match event {
            CombatEvent::RoundBegan { round } => {
                if self.round > 0 {
                    self.tally.hp.went_on(self.round, self.levels());
                }
                self.round = round;
            }
            CombatEvent::Damaged { source, target, absorbed, hp_before, hp_after, .. } => {
                let lost = u64::from(absorbed + hp_before - hp_after);
                self.tally.combatants[target.index()].taken += lost;
                if let Some(source) = source {
                    self.tally.combatants[source.index()].dealt += lost;
                }
                self.set_hp(target, hp_after);
            }
            CombatEvent::Defeated { who } => self.fall(who),
            CombatEvent::FightEnded { outcome } => self.outcome = outcome,
        }
    }
}

impl Sink<DuelEvent> for Recorder<'_> {
    #[inline]
    fn emit(&mut self, _: DuelEvent) {}
}
