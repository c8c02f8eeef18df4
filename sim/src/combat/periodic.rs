//! What an effect deals over time, under either model.

use serde::{Deserialize, Serialize};

use super::Vitals;
use crate::periodic::{Kind, Snapshot};

/// It is fixed when the effect is applied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Periodic {
    #[default]
    None,
    /// A set amount at the end of each of the bearer's turns.
    Flat(u32),
    Snapshot(Snapshot, Factor),
}

/// What a snapshot tick counts as, by its effect's kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum TickKind {
    Magic,
    Skill,
}

/// An encounter's player-versus-player factor. It is kept in whole ten-thousandths, so that 0.29
/// of 100 is 29 and not 28.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "f64", into = "f64")]
pub struct Factor(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the factor must be from 0 to {}", Factor::MOST)]
pub struct FactorOutOfRange;

/// An effect's next tick, as a badge shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NextTick {
    /// Before any shield.
    pub amount: u32,
    /// 1 is the end of the bearer's coming turn.
    pub in_turns: u32,
}

impl Factor {
    const ONE: u32 = 10_000;
    const MOST: f64 = 100.0;

    pub fn of(self, amount: u32) -> u32 {
        saturate(u64::from(amount) * u64::from(self.0) / u64::from(Self::ONE))
    }
}

impl TryFrom<f64> for Factor {
    type Error = FactorOutOfRange;

    fn try_from(factor: f64) -> Result<Self, FactorOutOfRange> {
        let parts = (factor * f64::from(Self::ONE) + 0.5) as u32;
        (0.0..=Self::MOST).contains(&factor).then_some(Self(parts)).ok_or(FactorOutOfRange)
    }
}

impl From<Factor> for f64 {
    fn from(Factor(parts): Factor) -> Self {
        Self::from(parts) / Self::from(Factor::ONE)
    }
}

impl Default for Factor {
    fn default() -> Self {
        Self(Self::ONE)
    }
}

impl Periodic {
    pub fn is_none(&self) -> bool {
        *self == Self::None
    }

    /// The first tick after `elapsed` turns, if one comes within the `turns_left`.
    pub fn next_tick(self, elapsed: u32, turns_left: Option<u32>, max_hp: u32) -> Option<NextTick> {
        let period = self.period()?;
        let in_turns = period - elapsed % period;
        let amount = self.after_factor(self.amount(max_hp));
        turns_left.is_none_or(|left| in_turns <= left).then_some(NextTick { amount, in_turns })
    }

    /// What it deals in its first `turns`, before any shield.
    pub fn total(self, turns: u32, max_hp: u32) -> u64 {
        let ticks = self.period().map_or(0, |period| turns / period);
        u64::from(ticks) * u64::from(self.after_factor(self.amount(max_hp)))
    }

    /// Such as `4 every 2 turns for 6 turns`.
    pub fn describe(self, turns: u32, max_hp: u32) -> String {
        let amount = self.after_factor(self.amount(max_hp));
        let pace = match self.period() {
            None | Some(1) => "a turn".into(),
            Some(period) => format!("every {period} turns"),
        };
        let mercy = if self.spares() { ", never fatal" } else { "" };
        format!("{amount} {pace} for {turns} turn{}{mercy}", if turns == 1 { "" } else { "s" })
    }

    #[inline]
    pub(super) fn period(self) -> Option<u32> {
        match self {
            Self::None => None,
            Self::Flat(_) => Some(1),
            Self::Snapshot(snapshot, _) => Some(snapshot.period.max(1)),
        }
    }

    /// One tick as its event tells it, before the factor.
    #[inline]
    pub(super) fn amount(self, max_hp: u32) -> u32 {
        match self {
            Self::None => 0,
            Self::Flat(amount) => amount,
            Self::Snapshot(snapshot, _) => saturate(snapshot.tick(max_hp)),
        }
    }

    #[inline]
    pub(super) fn kind(self) -> Option<TickKind> {
        let Self::Snapshot(snapshot, _) = self else { return None };
        Some(match snapshot.kind {
            Kind::Magical => TickKind::Magic,
            Kind::Physical => TickKind::Skill,
        })
    }

    /// What a tick of `amount` deals to the shield and the hit points together.
    #[inline]
    pub(super) fn dealt(self, amount: u32, vitals: &Vitals) -> u32 {
        let survivable = vitals.shield.saturating_add(vitals.hp.saturating_sub(1));
        self.after_factor(amount).min(if self.spares() { survivable } else { u32::MAX })
    }

    #[inline]
    fn after_factor(self, amount: u32) -> u32 {
        if let Self::Snapshot(_, factor) = self { factor.of(amount) } else { amount }
    }

    #[inline]
    fn spares(self) -> bool {
        matches!(self, Self::Snapshot(Snapshot { no_kill: true, .. }, _))
    }
}

/// No one has the hit points to tell a larger amount from this one.
fn saturate(amount: u64) -> u32 {
    amount.try_into().unwrap_or(u32::MAX)
}
