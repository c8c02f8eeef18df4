//! The rules as steps that change a skirmish in place. Play and forecasts run the same ones.

mod action;
mod attack;
mod effects;
mod harm;
mod interlude;
mod movement;
mod orders;
mod queue;
mod save;
mod skill;
mod turn;

use queue::Queue;

use super::{
    Party, Side, Situation, Skirmish, SkirmishEvent, SkirmishSetup, SkirmishSink, Square,
    map::{Flood, Stop},
    situation::Bodies,
    tactics::Stake,
};
use crate::{
    combat::{CombatEvent, CombatantId, Outcome},
    dice::Dice,
};

/// Memory that fights of one setup share, so that none after the first allocates.
#[derive(Clone, Debug)]
pub struct Scratch {
    state: Skirmish,
    traps: Vec<Square>,
    work: Workspace,
}

impl Scratch {
    pub fn new(setup: &SkirmishSetup) -> Self {
        Self { state: setup.opening().clone(), traps: Vec::new(), work: Workspace::default() }
    }
}

/// What the steps keep beside a state to work fast. All of it can be worked out from the state.
#[derive(Clone, Debug, Default)]
pub(super) struct Workspace {
    /// By side, those who are active, by id.
    pub active: [Vec<CombatantId>; 2],
    pub bodies: Bodies,
    pub flood: Flood,
    /// Whether `flood` is that of the creature whose turn it is, as things stand.
    pub flooded: bool,
    /// One in mid-walk, whom `bodies` leaves out.
    pub walker: Option<CombatantId>,
    pub path: Vec<Stop>,
    pub initiative: Vec<i32>,
    /// Kept only in a basic fight, where the fallen have nothing left to do.
    queue: Queue,
    /// By id, or empty: who has found no path to any foe. Walls bar sight too, and a basic fight
    /// has no reinforcements, so such a creature has nothing to do for the rest of one.
    pub walled_off: Vec<bool>,
    /// Things being ranked, each packed so that the best is the least.
    pub ranks: Vec<u64>,
    /// A stack, since one action may set off another.
    pub affected: Vec<CombatantId>,
    pub stakes: Vec<Stake>,
}

/// A fight in progress.
///
/// With `RICH` false, the steps for mechanics that a basic setup cannot have are compiled out.
/// That changes nothing but speed.
pub(super) struct Battle<'a, D, S, const RICH: bool> {
    pub setup: &'a SkirmishSetup,
    pub state: &'a mut Skirmish,
    pub work: &'a mut Workspace,
    /// Empty in a prediction, which therefore walks on.
    pub traps: &'a mut Vec<Square>,
    pub dice: &'a mut D,
    pub events: &'a mut S,
}

/// The result of a step, which fails only when the dice are not known.
pub(super) type Step<D, T = ()> = Result<T, <D as Dice>::Error>;

impl Skirmish {
    /// Plays a whole fight by tactics on both sides. Its traps are placed by `dice` too.
    pub fn play_out<'a, D: Dice>(
        setup: &SkirmishSetup,
        scratch: &'a mut Scratch,
        dice: &mut D,
        events: &mut impl SkirmishSink,
    ) -> Result<&'a Self, D::Error> {
        if setup.roles().basic {
            scratch.play::<D, _, false>(setup, None, dice, events)
        } else {
            scratch.play::<D, _, true>(setup, None, dice, events)
        }
    }

    /// As [`Self::play_out`], with the heroes as earlier fights have left them.
    pub fn play_out_from<'a, D: Dice>(
        setup: &SkirmishSetup,
        party: &Party,
        scratch: &'a mut Scratch,
        dice: &mut D,
        events: &mut impl SkirmishSink,
    ) -> Result<&'a Self, D::Error> {
        scratch.play::<D, _, true>(setup, Some(party), dice, events)
    }
}

impl Scratch {
    #[inline(never)]
    fn play<D: Dice, S: SkirmishSink, const RICH: bool>(
        &mut self,
        setup: &SkirmishSetup,
        party: Option<&Party>,
        dice: &mut D,
        events: &mut S,
    ) -> Step<D, &Skirmish> {
        let Self { state, traps, work } = self;
        let opening = setup.opening();
        state.fighters.clone_from(&opening.fighters);
        state.pools.clone_from(&opening.pools);
        state.effects.clear();
        state.sprung.clear();
        state.inured.clear();
        (state.round, state.outcome) = (0, None);
        work.walled_off.clear();
        if let Some(party) = party {
            party.enter(setup, state);
            work.survey(Situation::new(setup, state));
        } else {
            work.reset(setup);
        }
        setup.place_traps(dice, traps)?;
        let mut battle = Battle::<D, S, RICH> { setup, state, work, traps, dice, events };
        battle.roll_initiative()?;
        while let Some(who) = battle.next_turn()? {
            battle.play_turn(who)?;
            battle.end_turn(who)?;
        }
        Ok(state)
    }
}

impl Workspace {
    fn survey(&mut self, situation: Situation) {
        for (side, active) in Side::BOTH.into_iter().zip(&mut self.active) {
            active.clear();
            active.extend(situation.setup.ids_of(side).filter(|&who| situation.is_active(who)));
        }
        self.bodies = Bodies::of(situation);
    }

    #[inline]
    fn reset(&mut self, setup: &SkirmishSetup) {
        for (active, first_wave) in self.active.iter_mut().zip(&setup.roles().first_wave) {
            active.clone_from(first_wave);
        }
        if let Some(grid) = setup.grid() {
            for side in Side::BOTH {
                self.bodies
                    .side_mut(side)
                    .copy_rows(setup.opening_bodies().side(side), grid.height());
            }
        }
    }
}

impl<D: Dice, S: SkirmishSink, const RICH: bool> Battle<'_, D, S, RICH> {
    /// The same battle, for a step that is not inlined. Lending this in place of `self` lets the
    /// compiler keep `self` in registers through the turn loop.
    #[inline(always)]
    pub fn aside(&mut self) -> Battle<'_, D, S, RICH> {
        let Self { setup, state, work, traps, dice, events } = self;
        Battle { setup, state, work, traps, dice, events }
    }

    #[inline]
    pub fn now(&self) -> Situation<'_> {
        Situation::new(self.setup, self.state)
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.state.outcome.is_some()
    }

    /// Whether `who` can go on with what it was doing.
    #[inline]
    pub fn can_go_on(&self, who: CombatantId) -> bool {
        !self.is_over() && self.state.fighter(who).is_able()
    }

    #[inline]
    fn fighter(&mut self, who: CombatantId) -> &mut super::Fighter {
        &mut self.state.fighters[who.index()]
    }

    #[inline]
    fn end(&mut self, outcome: Outcome) {
        self.state.outcome = Some(outcome);
        self.events.emit(CombatEvent::FightEnded { outcome });
    }
}

/// Dice that are rolled in the open, one event a die.
struct Shown<'a, D, S>(&'a mut D, &'a mut S);

impl<D: Dice, S: SkirmishSink> Dice for Shown<'_, D, S> {
    type Error = D::Error;

    #[inline]
    fn draw(&mut self) -> Step<D, u32> {
        self.0.draw()
    }

    #[inline]
    fn roll(&mut self, sides: u32) -> Step<D, u32> {
        let face = self.0.roll(sides)?;
        self.1.emit(SkirmishEvent::DieRolled { sides: sides as u16, face: face as u16 });
        Ok(face)
    }
}
