//! Saving throws.

use super::{Battle, Step};
use crate::{
    combat::{ActiveEffect, CombatantId, EffectId},
    dice::{Dice, Formula},
    skirmish::{
        Ability, Condition, Feature, Peril, RepeatSave, Save, SkirmishEvent, SkirmishSink,
        setup::{Lasting, Links, Price},
        situation::{Blow, Cast, Test},
    },
};

/// A legend resists damage alone only when it is at least its hit points over this.
const GRAVE_SHARE: f64 = 4.0;

const GRAVE_FAILURE: i32 = 5;

impl<D: Dice, S: SkirmishSink, const RICH: bool> Battle<'_, D, S, RICH> {
    /// Gives the margin over the DC, so it succeeded unless that is negative.
    pub(super) fn roll_save(
        &mut self,
        who: CombatantId,
        test: Test,
        against: Peril,
    ) -> Step<D, i32> {
        let Test { ability, dc, .. } = test;
        let (mut d20, mut bonus, mut margin) =
            (None, self.setup.creature(who).saves.of(ability), i32::MIN);
        if let Some(edge) = self.now().save_edge(who, test) {
            let face = i32::from(d20.insert(self.roll_d20(edge.lean())?).kept());
            bonus += self.roll_bonus(who, |modifiers| modifiers.saves)?;
            bonus += self.call_on_inspiration(who, dc.saturating_sub(face + bonus))?;
            margin = (face + bonus).saturating_sub(dc);
        }
        let saved = margin >= 0;
        self.events.emit(SkirmishEvent::SaveRolled {
            who,
            ability,
            d20,
            bonus,
            dc,
            saved,
            against,
        });
        Ok(margin)
    }

    /// The save of an action or a rider, and whether it was failed. `extra` is the damage that
    /// each level of upcast adds.
    pub(super) fn force_save(
        &mut self,
        cast: Cast,
        target: CombatantId,
        save: &Save,
        extra: Formula,
        links: &Links,
        rolled: &mut Option<Blow>,
    ) -> Step<D, bool> {
        let now = self.now();
        let inured =
            links.save_effect.is_some_and(|effect| now.is_inured(target, cast.who, effect));
        let [effect, grave] = [links.save_effect, links.grave_effect]
            .map(|effect| effect.filter(|&effect| !inured && now.can_bear(target, effect)));
        let at_stake =
            effect.or(grave).is_some() || !save.damage.is_empty() || save.push > 0 || save.drains;
        if self.is_over() || !now.is_present(target) || !at_stake {
            return Ok(false);
        }
        let margin = self.roll_save(
            target,
            Test::of(save, self.setup.action(cast.who, cast.action)),
            Peril::Action,
        )?;
        let saved = margin >= 0 || self.resist(target, save, effect);
        let evades = self.now().evades(target, save);
        if !save.damage.is_empty() && (!saved || save.half && !evades) {
            let blow = self.roll_once(rolled, |_, visit| {
                save.damage.each_part(None, extra, cast.upcast, &mut { visit })
            })?;
            self.strike(cast, target, if saved || evades { blow.halved() } else { blow })?;
        }
        if saved {
            effect.into_iter().for_each(|effect| self.inure(target, cast.who, effect));
        } else {
            self.push(target, cast.who, save.push);
            if let Some(effect) = grave.filter(|_| margin <= -GRAVE_FAILURE).or(effect) {
                self.apply_effect(cast.who, target, effect);
            }
        }
        Ok(!saved)
    }

    fn inure(&mut self, who: CombatantId, source: CombatantId, effect: EffectId) {
        if self.setup.lasting(effect).once && !self.now().is_inured(who, source, effect) {
            self.state.inured.push((who, source, effect));
        }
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
        self.for_each_effect_on(who, |battle, ActiveEffect { effect: id, source, .. }| {
            let Lasting { effect, magical, worse, .. } = battle.setup.lasting(id);
            let Some(RepeatSave { ability, dc }) = effect.repeat_save else { return Ok(()) };
            let test = Test { ability, dc, magical: *magical, brings: effect.conditions };
            let saved = battle.roll_save(who, test, Peril::Effect(id))? >= 0;
            if saved || worse.is_some() {
                battle.end_effects(|other, _| (other.bearer, other.effect) == (who, id));
            }
            match (saved, *worse) {
                (true, _) => battle.inure(who, source, id),
                (false, Some(worse)) => battle.apply_effect(source, who, worse),
                (false, None) => {}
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
        if self.roll_save(who, Test::plain(ability, dc), Peril::Effect(effect))? >= 0 {
            self.end_effects(|active, _| (active.bearer, active.effect) == (who, effect));
            self.state.turn.movement = self.now().speed(who).saturating_sub(self.state.turn.moved);
            self.state.turn.hurried = true;
            self.work.flooded = false;
        }
        Ok(())
    }
}
