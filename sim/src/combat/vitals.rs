//! Hit points and the shield in front of them.

use serde::{Deserialize, Serialize};

use super::{CombatEvent, CombatantId};
use crate::event::Sink;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Vitals {
    pub hp: u32,
    pub max_hp: u32,
    /// Absorbs damage before hit points do.
    pub shield: u32,
}

impl Vitals {
    #[inline]
    pub fn full(max_hp: u32) -> Self {
        Self { hp: max_hp, max_hp, shield: 0 }
    }

    #[inline]
    pub fn is_standing(&self) -> bool {
        self.hp > 0
    }

    /// Takes `amount` from the shield, then from hit points, which stop at 0.
    #[inline]
    pub fn suffer(
        &mut self,
        source: Option<CombatantId>,
        target: CombatantId,
        amount: u32,
        events: &mut impl Sink<CombatEvent>,
    ) {
        let absorbed = amount.min(self.shield);
        let hp_before = self.hp;
        self.shield -= absorbed;
        self.hp = hp_before.saturating_sub(amount - absorbed);
        let hp_after = self.hp;
        events.emit(CombatEvent::Damaged { source, target, amount, absorbed, hp_before, hp_after });
    }

    /// Restores up to `amount` hit points.
    pub fn heal(
        &mut self,
        source: CombatantId,
        target: CombatantId,
        amount: u32,
        events: &mut impl Sink<CombatEvent>,
    ) {
        let hp_before = self.hp;
        self.hp = hp_before.saturating_add(amount).min(self.max_hp);
        events.emit(CombatEvent::Healed { source, target, hp_before, hp_after: self.hp });
    }

    /// Shields do not add up: the larger one stays.
    pub fn raise_shield(
        &mut self,
        target: CombatantId,
        amount: u32,
        events: &mut impl Sink<CombatEvent>,
    ) {
        let before = self.shield;
        self.shield = before.max(amount);
        events.emit(CombatEvent::Shielded { target, before, after: self.shield });
    }
}
