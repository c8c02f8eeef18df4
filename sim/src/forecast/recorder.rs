//! Counts a fight's events into a tally as they happen.

use super::{
    Tally, Trial,
    hp_curve::Gauge,
    roster::{Member, map_width, roster},
    tally::{Totals, count},
};
use crate::{
    combat::{CombatEvent, CombatantId, Outcome},
    content::Encounter,
    duel::DuelEvent,
    event::Sink,
    skirmish::{Feature, SkirmishEvent, Square},
};

/// What a recorder keeps from fight to fight, so that it need not allocate.
#[derive(Clone, Debug)]
pub(super) struct Sheet {
    heroes: usize,
    usage_rows: usize,
    map_width: Option<usize>,
    /// For the heroes, then for the monsters, like `start_hp`.
    gauges: [Gauge; 2],
    start_hp: [u32; 2],
    start: Vec<Standing>,
    now: Vec<Standing>,
}

#[derive(Clone, Copy, Debug)]
struct Standing {
    hp: u32,
    square: Square,
    fell: bool,
    /// Where its rows of each kind begin in the tally's `uses`.
    first_action: u16,
    first_rider: u16,
    first_reaction: u16,
}

/// The sink of one trial.
pub(super) struct Recorder<'a> {
    tally: &'a mut Tally,
    standings: &'a mut [Standing],
    heroes: usize,
    map_width: Option<usize>,
    gauges: [Gauge; 2],
    side_hp: [u32; 2],
    round: u32,
    heroes_down: u32,
    /// The next damage is that of a tick.
    ticking: bool,
    outcome: Outcome,
}

impl Sheet {
    pub fn new(encounter: &Encounter) -> Self {
        let roster = roster(encounter);
        let mut usage_rows = 0;
        let standing = |member: &Member| {
            let [first_action, first_rider, first_reaction] =
                [0, member.first_rider, member.first_reaction]
                    .map(|first| (usage_rows + first) as u16);
            usage_rows += member.usage_rows.len();
            let (hp, square) = (member.max_hp, member.start);
            Standing { hp, square, fell: false, first_action, first_rider, first_reaction }
        };
        let start: Vec<_> = roster.iter().map(standing).collect();
        let side_hp = |hero| roster.iter().filter(|m| m.hero == hero).map(|m| m.max_hp).sum();
        let start_hp = [true, false].map(side_hp);
        Self {
            heroes: roster.iter().filter(|member| member.hero).count(),
            usage_rows,
            map_width: map_width(encounter),
            gauges: start_hp.map(Gauge::new),
            start_hp,
            now: start.clone(),
            start,
        }
    }

    #[inline]
    pub fn begin<'a>(&'a mut self, tally: &'a mut Tally) -> Recorder<'a> {
        if tally.combatants.len() < self.start.len() || tally.uses.len() < self.usage_rows {
            tally.combatants.resize_with(self.start.len(), Totals::default);
            tally.uses.resize(self.usage_rows, 0);
        }
        self.now.copy_from_slice(&self.start);
        Recorder {
            tally,
            standings: &mut self.now,
            heroes: self.heroes,
            map_width: self.map_width,
            gauges: self.gauges,
            side_hp: self.start_hp,
            round: 0,
            heroes_down: 0,
            ticking: false,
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
        [0, 1].map(|side| self.gauges[side].level(self.side_hp[side]))
    }

    #[inline]
    fn set_hp(&mut self, who: CombatantId, hp: u32) {
        let before = std::mem::replace(&mut self.standings[who.index()].hp, hp);
        let side = &mut self.side_hp[usize::from(who.index() >= self.heroes)];
        *side = *side - before + hp;
    }

    /// Only a combatant's first fall in a fight counts.
    #[inline]
    fn fall(&mut self, who: CombatantId) {
        let standing = &mut self.standings[who.index()];
        let again = std::mem::replace(&mut standing.fell, true);
        let counts = !again && who.index() < self.heroes;
        self.heroes_down += u32::from(counts);
        if let Some(width) = self.map_width.filter(|_| counts) {
            let Square { x, y } = standing.square;
            count(&mut self.tally.falls, usize::from(y) * width + usize::from(x));
        }
    }

    #[inline]
    fn used(&mut self, first: u16, place: u8) {
        self.tally.uses[usize::from(first) + usize::from(place)] += 1;
    }
}

// Inlined, each `emit` in the rules shrinks to the one arm that it reaches, and most to nothing.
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
                let ticking = std::mem::take(&mut self.ticking);
                self.tally.combatants[target.index()].taken += lost;
                if let Some(source) = source {
                    let totals = &mut self.tally.combatants[source.index()];
                    totals.dealt += lost;
                    if ticking {
                        totals.periodic += lost;
                    }
                }
                self.set_hp(target, hp_after);
            }
            CombatEvent::EffectTicked { .. } => self.ticking = true,
            CombatEvent::Healed { target, hp_after, .. } => self.set_hp(target, hp_after),
            CombatEvent::Defeated { who } => {
                self.set_hp(who, 0);
                self.fall(who);
            }
            CombatEvent::FightEnded { outcome } => self.outcome = outcome,
            _ => {}
        }
    }
}

impl Sink<SkirmishEvent> for Recorder<'_> {
    #[inline(always)]
    fn emit(&mut self, event: SkirmishEvent) {
        match event {
            SkirmishEvent::ActionUsed { who, action, .. } => {
                self.used(self.standings[who.index()].first_action, action.0);
            }
            SkirmishEvent::FeatureUsed { who, feature: Feature::Rider(place) } => {
                self.used(self.standings[who.index()].first_rider, place);
            }
            SkirmishEvent::FeatureUsed { who, feature: Feature::Reaction(place) } => {
                self.used(self.standings[who.index()].first_reaction, place);
            }
            SkirmishEvent::Stepped { who, to: square, .. }
            | SkirmishEvent::Arrived { who, at: square } => {
                self.standings[who.index()].square = square;
            }
            SkirmishEvent::MaxHpChanged { who, after, .. } => {
                self.set_hp(who, self.standings[who.index()].hp.min(after));
            }
            SkirmishEvent::Downed { who } => self.fall(who),
            _ => {}
        }
    }
}

impl Sink<DuelEvent> for Recorder<'_> {
    #[inline]
    fn emit(&mut self, _: DuelEvent) {}
}
