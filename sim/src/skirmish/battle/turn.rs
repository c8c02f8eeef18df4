//! Initiative, rounds, and how a turn begins and ends.

use super::{Battle, Step};
use crate::{
    combat::{CombatEvent, CombatantId, Outcome},
    dice::Dice,
    skirmish::{Condition, Feature, Mark, SkirmishEvent, SkirmishSink, Status, Turn},
};

/// Lairs act on this count, losing ties.
const LAIR_INITIATIVE: i32 = 20;

/// Up to this many, counting those ahead of each is faster than sorting, as it never branches.
const FEW: usize = 16;

impl<D: Dice, S: SkirmishSink, const RICH: bool> Battle<'_, D, S, RICH> {
    #[inline(always)]
    pub(super) fn roll_initiative(&mut self) -> Step<D> {
        let (ranks, order) = (&mut self.work.initiative, &mut self.state.order);
        ranks.clear();
        self.state.lair_place = 0;
        for who in self.setup.ids() {
            let roll = self.dice.roll(20)?;
            let total = roll as i32 + self.setup.creature(who).initiative;
            self.events.emit(SkirmishEvent::InitiativeRolled { who, roll: roll as u8, total });
            ranks.push(-total << 16 | i32::from(who.0));
            self.state.lair_place += u16::from(RICH && total >= LAIR_INITIATIVE);
        }
        order.resize(ranks.len(), CombatantId(0));
        if ranks.len() <= FEW {
            for &rank in &*ranks {
                let ahead: u32 = ranks.iter().map(|&other| u32::from(other < rank)).sum();
                order[ahead as usize] = CombatantId(rank as u16);
            }
        } else {
            ranks.sort_unstable();
            order.iter_mut().zip(&*ranks).for_each(|(who, &rank)| *who = CombatantId(rank as u16));
        }
        // As if a round had just ended.
        let place = order.len() - 1;
        self.state.turn = Turn { who: order[place], place: place as u16, ..Turn::default() };
        if RICH {
            self.see_who_has_lost();
        } else {
            self.work.queue.reset(&self.state.order);
        }
        Ok(())
    }

    /// Goes on to the next turn in which somebody can act, unless the fight ends first.
    #[inline(always)]
    pub(super) fn next_turn(&mut self) -> Step<D, Option<CombatantId>> {
        let mut place = usize::from(self.state.turn.place);
        while !self.is_over() {
            place = if RICH { place + 1 } else { self.work.queue.after(place) };
            if RICH {
                self.between_turns(place)?;
            }
            if place >= self.state.order.len() {
                place = if RICH { 0 } else { self.work.queue.after(place) };
                self.begin_round()?;
            }
            let who = self.state.order[place];
            let fighter = self.state.fighter(who);
            if self.is_over() {
                break;
            } else if fighter.is_standing() || RICH && fighter.is_down() {
                if self.begin_turn(who, place as u16)? {
                    return Ok(Some(who));
                }
                self.end_turn(who)?;
            } else if RICH {
                // What the fallen left behind still runs out.
                self.age_effects(who);
                self.tick_effects(who)?;
            }
        }
        Ok(None)
    }

    #[inline(always)]
    fn begin_round(&mut self) -> Step<D> {
        if RICH && self.is_over() {
            return Ok(());
        }
        if self.state.round >= self.setup.plan().round_limit {
            self.end(Outcome::Draw);
            return Ok(());
        }
        self.state.round += 1;
        self.events.emit(CombatEvent::RoundBegan { round: self.state.round });
        if RICH { self.between_turns(0) } else { Ok(()) }
    }

    /// Says whether `who` can act in it.
    #[inline(always)]
    fn begin_turn(&mut self, who: CombatantId, place: u16) -> Step<D, bool> {
        let movement = self.setup.creature(who).speed.into();
        self.state.turn = Turn { who, place, movement, actions: 1, bonus: true, ..Turn::default() };
        self.work.flooded = false;
        self.events.emit(SkirmishEvent::TurnBegan { who });
        if RICH { self.wake(who) } else { Ok(true) }
    }

    fn wake(&mut self, who: CombatantId) -> Step<D, bool> {
        for &rider in &self.setup.roles().riders {
            self.fighter(rider).riders_used = 0;
        }
        let legendary = self.setup.creature(who).legendary_actions;
        let fighter = self.fighter(who);
        fighter.marks = fighter.marks - [Mark::Reacted, Mark::Reckless].into();
        (fighter.guard, fighter.legendary) = (0, legendary);
        self.age_effects(who);
        self.regenerate(who)?;
        if let Status::Dying { .. } = self.state.fighter(who).status {
            self.roll_death_save(who)?;
        }
        self.suffer_ongoing(who)?;
        self.suffer_auras(who)?;
        if self.is_over() || !self.state.fighter(who).is_standing() {
            return Ok(false);
        }
        self.recharge(who)?;
        let surprised = self.state.fighter(who).marks.contains(Mark::Surprised);
        if surprised || !self.state.fighter(who).is_able() {
            self.events.emit(SkirmishEvent::TurnLost { who, surprised });
            return Ok(false);
        }
        let speed = self.now().speed(who);
        (self.state.turn.movement, self.state.turn.is_open) = (speed, true);
        if speed > 0 && self.state.fighter(who).conditions.contains(Condition::Prone) {
            self.state.turn.movement -= speed / 2;
            self.stand_up(who);
        }
        Ok(true)
    }

    fn regenerate(&mut self, who: CombatantId) -> Step<D> {
        let Some(regeneration) = self.setup.creature(who).regeneration else { return Ok(()) };
        let fighter = *self.state.fighter(who);
        self.fighter(who).marks.remove(Mark::RegenerationStopped);
        let works = fighter.is_standing() || regeneration.from_zero;
        if fighter.marks.contains(Mark::RegenerationStopped) {
            if works && fighter.is_down() {
                self.defeat(who)?;
            }
        } else if works && fighter.vitals.hp < fighter.vitals.max_hp {
            self.events.emit(SkirmishEvent::FeatureUsed { who, feature: Feature::Regeneration });
            self.heal(who, who, regeneration.hp);
        }
        Ok(())
    }

    fn recharge(&mut self, who: CombatantId) -> Step<D> {
        for (pool, resource) in (0..).zip(&self.setup.creature(who).resources) {
            if let Some(face) = resource.recharge
                && self.now().resources(who)[usize::from(pool)] == 0
                && self.dice.roll(6)? >= face.into()
            {
                self.set_resource(who, pool, resource.max);
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn end_turn(&mut self, who: CombatantId) -> Step<D> {
        if !self.state.effects.is_empty() && !self.is_over() {
            self.aside().tick_effects(who)?;
        }
        if RICH && !self.is_over() {
            (self.state.turn.movement, self.state.turn.is_open) = (0, false);
            self.fighter(who).marks.remove(Mark::Surprised);
            self.repeat_saves(who)?;
            self.take_legendary_actions(who)?;
        }
        Ok(())
    }
}
