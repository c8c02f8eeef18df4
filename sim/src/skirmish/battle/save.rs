//! Saving throws.

use super::{Battle, Step};
use crate::{
    combat::{CombatantId, EffectId},
    dice::{Dice, Formula},
    skirmish::{
        Ability, Condition, Feature, Peril, Save, SkirmishEvent, SkirmishSink,
        setup::Price,
        situation::{Blow, Cast},
    },
};

/// A legend resists damage alone only when it is at least its hit points over this.
const GRAVE_SHARE: f64 = 4.0;

impl<D: Dice, S: SkirmishSink, const RICH: bool> Battle<'_, D, S, RICH> {
    /// Says whether it succeeded.
    pub(super) fn roll_save(
        &mut self,
        who: CombatantId,
        ability: Ability,
        dc: i32,
        magical: bool,
        against: Peril,
    ) -> Step<D, bool> {
        let (mut d20, mut bonus, mut saved) =
            (None, self.setup.creature(who).saves.of(ability), false);
        if let Some(edge) = self.now().save_edge(who, ability, magical) {
            let face = i32::from(d20.insert(self.roll_d20(edge.lean())?).kept());
            bonus += self.roll_bonus(who, |modifiers| modifiers.saves)?;
            bonus += self.call_on_inspiration(who, dc - face - bonus)?;
            saved = face + bonus >= dc;
        }
        self.events.emit(SkirmishEvent::SaveRolled {
            who,
            ability,
            d20,
            bonus,
            dc,
            saved,
            against,
        });
        Ok(saved)
    }

    /// The save of an action or a rider. `extra` is the damage that each level of upcast adds.
    pub(super) fn force_save(
        &mut self,
        cast: Cast,
        target: CombatantId,
        save: &Save,
        extra: Formula,
        effect: Option<EffectId>,
        rolled: &mut Option<Blow>,
    ) -> Step<D> {
        let effect = effect.filter(|&effect| self.now().can_bear(target, effect));
        if self.is_over()
            || !self.now().is_present(target)
            || effect.is_none() && save.damage.is_empty()
        {
            return Ok(());
        }
        let action = self.setup.action(cast.who, cast.action);
        let saved = self.roll_save(
            target,
            save.ability,
            save.dc,
            action.spell || action.magical,
            Peril::Action,
        )? || self.resist(target, save, effect);
        let evades = self.now().evades(target, save);
        if !save.damage.is_empty() && (!saved || save.half && !evades) {
            let blow = self.roll_once(rolled, |_, visit| {
                save.damage.each_part(None, extra, cast.upcast, &mut { visit })
            })?;
            self.strike(cast, target, if saved || evades { blow.halved() } else { blow })?;
        }
        if let Some(effect) = effect.filter(|_| !saved) {
            self.apply_effect(cast.who, target, effect);
        }
        Ok(())
    }

    /// Spends legendary resistance on a failed save that matters.
    fn resist(&mut self, who: CombatantId, save: &Save, effect: Option<EffectId>) -> bool {
        let price = self.setup.kit(who).legendary_resistance;
        let Some(payment) = self.now().payment(who, price, None).filter(|_| price != Price::Free)
        else {
            return false;
        };
        let hinders = effect.is_some_and(|effect| {
            !(self.setup.effect(effect).conditions - [Condition::Prone].into()).is_empty()
        });
        let matters =
            hinders || save.damage.mean() * GRAVE_SHARE >= self.state.fighter(who).vitals.hp.into();
        if matters {
            self.events
                .emit(SkirmishEvent::FeatureUsed { who, feature: Feature::LegendaryResistance });
            self.pay(who, payment);
        }
        matters
    }

    pub(super) fn repeat_saves(&mut self, who: CombatantId) -> Step<D> {
        self.for_each_effect_on(who, |battle, active| {
            let lasting = battle.setup.lasting(active.effect);
            if let Some(save) = lasting.effect.repeat_save
                && battle.roll_save(
                    who,
                    save.ability,
                    save.dc,
                    lasting.magical,
                    Peril::Effect(active.effect),
                )?
            {
                battle.end_effects(|other, _| (other.bearer, other.effect) == (who, active.effect));
            }
            Ok(())
        })
    }

    /// Spends the action on breaking an effect, with the better of Strength and Dexterity.
    pub fn struggle(&mut self, who: CombatantId, effect: EffectId) -> Step<D> {
        self.state.turn.actions -= 1;
        let saves = self.setup.creature(who).saves;
        let ability = if saves.dex > saves.str { Ability::Dex } else { Ability::Str };
        let dc = self.setup.effect(effect).escape_dc.unwrap_or(0);
        if self.roll_save(who, ability, dc, false, Peril::Effect(effect))? {
            self.end_effects(|active, _| (active.bearer, active.effect) == (who, effect));
            self.state.turn.movement = self.now().speed(who).saturating_sub(self.state.turn.moved);
            self.state.turn.hurried = true;
            self.work.flooded = false;
        }
        Ok(())
    }
}
