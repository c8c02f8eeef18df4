//! What happens outside a creature's own turn: auras, legendary and lair actions, reinforcements.

use super::{Battle, Step};
use crate::{
    combat::CombatantId,
    dice::Dice,
    skirmish::{Arrival, Mark, SkirmishEvent, SkirmishSink, Status, Timing, situation::Cast},
};

impl<D: Dice, S: SkirmishSink, const RICH: bool> Battle<'_, D, S, RICH> {
    /// Before the turn at `place` in the order, or at its end.
    #[inline]
    pub(super) fn between_turns(&mut self, place: usize) -> Step<D> {
        let roles = self.setup.roles();
        for &who in &roles.latecomers {
            if self.state.fighter(who).status == Status::Waiting && self.is_due(who) {
                self.arrive(who);
            }
        }
        if place == usize::from(self.state.lair_place) && self.state.round > 0 {
            roles.lair_keepers.iter().try_for_each(|&who| self.take_lair_action(who))?;
        }
        Ok(())
    }

    fn is_due(&self, who: CombatantId) -> bool {
        let (setup, side) = (self.setup, self.setup.side(who));
        let first_wave = || setup.roles().first_wave[side as usize].iter().copied();
        // The whole entry comes together, though its first copy has just refilled the side.
        let comes_alone = self.work.active[side as usize].iter().all(|&ally| {
            ally < who
                && setup.combatants()[ally.index()].entry == setup.combatants()[who.index()].entry
        });
        comes_alone
            || match setup.entry(who).arrives {
                Some(Arrival::Round(round)) => self.state.round >= round,
                Some(Arrival::HpPercent(percent)) => {
                    let has_boss = first_wave().any(|ally| setup.entry(ally).boss);
                    let watched = first_wave().filter(|&ally| setup.entry(ally).boss == has_boss);
                    let (left, whole) = watched.fold((0, 0), |(left, whole), ally| {
                        (
                            left + u64::from(self.state.fighter(ally).vitals.hp),
                            whole + u64::from(setup.creature(ally).hp),
                        )
                    });
                    left * 100 <= whole * u64::from(percent)
                }
                None => true,
            }
    }

    fn arrive(&mut self, who: CombatantId) {
        let at = self.free_square_near(who);
        let fighter = self.fighter(who);
        (fighter.status, fighter.square) = (Status::Standing, at);
        self.enlist(who);
        self.events.emit(SkirmishEvent::Arrived { who, at });
    }

    fn take_lair_action(&mut self, who: CombatantId) -> Step<D> {
        if !self.is_alert(who) {
            return Ok(());
        }
        let last = self.state.fighter(who).last_lair_action;
        let is_lair = |time| time == Timing::Lair;
        let only_one =
            self.setup.kit(who).actions().filter(|(_, action)| is_lair(action.time)).count() == 1;
        let taken = self.take_best(who, |id, action| {
            (is_lair(action.time) && (only_one || Some(id) != last)).then_some(1)
        })?;
        self.fighter(who).last_lair_action = taken;
        Ok(())
    }

    /// Each legend may take one as the turn of `other` ends.
    pub(super) fn take_legendary_actions(&mut self, other: CombatantId) -> Step<D> {
        for &who in &self.setup.roles().legends {
            let left = self.state.fighter(who).legendary;
            if who != other && left > 0 && self.is_alert(who) {
                self.take_best(who, |_, action| match action.time {
                    Timing::Legendary(points) if points <= left => Some(points),
                    _ => None,
                })?;
            }
        }
        Ok(())
    }

    fn is_alert(&self, who: CombatantId) -> bool {
        self.can_go_on(who) && !self.state.fighter(who).marks.contains(Mark::Surprised)
    }

    /// With no map, an aura is taken to reach only as many foes as it has targets.
    pub(super) fn suffer_auras(&mut self, target: CombatantId) -> Step<D> {
        let side = self.setup.side(target);
        for &who in &self.setup.roles().emanators {
            for (id, action) in
                self.setup.kit(who).actions().filter(|(_, action)| action.time == Timing::Aura)
            {
                let mut front = self.work.active[side as usize].iter().take(action.target_count(0));
                if self.can_go_on(who)
                    && self.state.fighter(target).is_standing()
                    && (self.setup.grid().is_some()
                        || action.area.is_none()
                        || front.any(|&one| one == target))
                    && self.now().check_target(who, id, target).is_ok()
                    && let Ok(upcast) = self.now().check_means(who, id, None)
                {
                    self.commit(who, id, None, target, None);
                    self.affect(Cast::new(who, id, upcast), target, &mut None)?;
                }
            }
        }
        Ok(())
    }
}
