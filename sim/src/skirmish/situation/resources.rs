//! What a creature has left to spend.

use super::Situation;
use crate::{
    combat::CombatantId,
    skirmish::{Thrift, setup::Price},
};

/// A price that can be met, and from where.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Payment {
    pub pool: u8,
    /// 0 when it is free.
    pub amount: u16,
    pub slot: Option<u8>,
    /// How many levels the slot is above the one asked for.
    pub upcast: u8,
}

impl<'a> Situation<'a> {
    /// What is left of each of the creature's `resources`.
    #[inline]
    pub fn resources(self, who: CombatantId) -> &'a [u16] {
        &self.state.pools[self.setup.pools(who)]
    }

    /// How `who` would pay: with a slot of the level given, or else the lowest that will do.
    #[inline]
    pub(crate) fn payment(
        self,
        who: CombatantId,
        price: Price,
        slot: Option<u8>,
    ) -> Option<Payment> {
        match price {
            Price::Free => Some(Payment::default()),
            Price::Pool { pool, amount } => (self.resources(who)[usize::from(pool)] >= amount)
                .then_some(Payment { pool, amount, ..Payment::default() }),
            Price::Slot(least) => {
                let (level, _) = self
                    .slots(who, least)
                    .find(|&(level, _)| slot.is_none_or(|slot| slot == level))?;
                let pool = self.setup.kit(who).first_slot + level - 1;
                Some(Payment { pool, amount: 1, slot: Some(level), upcast: level - least })
            }
        }
    }

    /// The levels from `least` up at which `who` has spell slots left, and how many.
    #[inline]
    pub(super) fn slots(self, who: CombatantId, least: u8) -> impl Iterator<Item = (u8, u16)> {
        let kit = self.setup.kit(who);
        let left = &self.resources(who)[kit.first_slot.into()..][..kit.creature.slots.len()];
        (1..).zip(left.iter().copied()).filter(move |&(level, left)| level >= least && left > 0)
    }

    /// The levels of the slots with which `who` could pay for a rider, such as Divine Smite.
    pub fn rider_slots(self, who: CombatantId) -> Vec<u8> {
        let levels = self.setup.kit(who).rider_links.iter().filter_map(|links| match links.price {
            Price::Slot(least) => Some(least),
            Price::Free | Price::Pool { .. } => None,
        });
        let slots = levels.min().into_iter().flat_map(|least| self.slots(who, least));
        slots.map(|(level, _)| level).collect()
    }

    /// Whether the tactics of `who`'s side allow spending on this.
    #[inline]
    pub(crate) fn would_spend(self, who: CombatantId, price: Price) -> bool {
        let kit = self.setup.kit(who);
        kit.thrift == Thrift::Spend
            || match price {
                Price::Free => true,
                Price::Pool { pool, .. } => {
                    let resource = &kit.creature.resources[usize::from(pool)];
                    resource.short_rest || resource.recharge.is_some()
                }
                Price::Slot(_) => kit.creature.pact_magic,
            }
    }
}
