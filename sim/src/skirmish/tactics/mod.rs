//! How a creature plays its turn when nobody gives it orders.
//!
//! Tactics read the state alone: never the traps, nor a die that has yet to fall.

mod aim;
mod choose;
mod position;
mod target;
mod worth;

pub(super) use aim::Stake;

use super::{
    Action, ActionId, Grant, SkirmishSink,
    battle::{Battle, Step},
    setup::Kit,
    situation::Cast,
};
use crate::{combat::CombatantId, dice::Dice};

impl<D: Dice, S: SkirmishSink, const RICH: bool> Battle<'_, D, S, RICH> {
    #[inline(always)]
    pub(super) fn play_turn(&mut self, who: CombatantId) -> Step<D> {
        let kit = self.setup.kit(who);
        if RICH && !kit.simple {
            return self.play_considered_turn(who);
        }
        if !RICH && self.work.walled_off.get(who.index()) == Some(&true) {
            return Ok(());
        }
        // A simple creature's attack comes first, and its poison strike second.
        for (id, action) in kit.actions() {
            if (!RICH || self.state.turn.actions > 0) && self.pursue(who, kit, id, action)? {
                return Ok(());
            }
        }
        self.aside().close_in(who)
    }

    /// Uses an action on the foe that the creature's rule picks, if it can reach any.
    #[inline(always)]
    fn pursue(
        &mut self,
        who: CombatantId,
        kit: &Kit,
        id: ActionId,
        action: &Action,
    ) -> Step<D, bool> {
        let cast =
            Cast { spend: RICH && self.now().spends_on_riders(who), ..Cast::new(who, id, 0) };
        let mut disturbed = false;
        while let Some((target, stop)) = self.pick_foe(who, kit, id)? {
            if stop.cost == 0 || self.aside().walk(who, stop)? {
                self.commit(who, id, None, target, None);
                match action.to_hit {
                    Some(to_hit) if !RICH => _ = self.attack(cast, action, to_hit, target)?,
                    _ => self.aside().take_step(id, cast, target, &[], None)?,
                }
                return Ok(true);
            }
            // The planned attack is dropped, and the creature looks again from where it is.
            disturbed = true;
            if !self.can_go_on(who) {
                break;
            }
        }
        Ok(disturbed && !self.can_go_on(who))
    }

    /// With nothing in reach: breaks free if it is held, and heads for the nearest foe.
    fn close_in(&mut self, who: CombatantId) -> Step<D> {
        if RICH
            && self.state.turn.actions > 0
            && let Some(bond) = self.now().bond(who)
        {
            self.struggle(who, bond)?;
        }
        self.advance(who)?;
        while RICH
            && self.can_go_on(who)
            && self.wants_to_dash(who)
            && self.take_grant(who, Grant::Dash)?
        {
            self.advance(who)?;
        }
        Ok(())
    }
}
