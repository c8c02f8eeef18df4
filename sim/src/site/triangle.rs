//! A triangle's tension, and how it rises.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{ConflictType, NpcId, RoleRef, SiteEvent, TriangleId};
use crate::event::Sink;

/// Its texts are kept apart, so that copying it is cheap and escalation reads little memory.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Triangle {
    pub id: TriangleId,
    pub conflict_type: ConflictType,
    pub parties: Arc<[Party; 3]>,
    pub phase: Phase,
    pub tension: u8,
    pub start_tension: u8,
    /// Tension gained each minute.
    pub rate: u8,
    pub lowest_tolerance: u8,
    /// Whose tolerance that is: the earliest role's, in a tie.
    pub first_to_break: NpcId,
    /// The minute of game time in which it turned Active.
    pub crisis_minute: Option<u32>,
    pub resolution: Option<Arc<Resolution>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Party {
    pub role: RoleRef,
    pub npc: NpcId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Phase {
    /// The player has yet to enter its site.
    Dormant,
    Simmering,
    Active,
    Resolved,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Resolution {
    pub choice: String,
    pub outcome: String,
}

impl Triangle {
    /// How many more minutes of simmering take its tension past the lowest tolerance, if any do.
    pub fn minutes_to_crisis(&self) -> Option<u32> {
        let can_break = matches!(self.phase, Phase::Dormant | Phase::Simmering)
            && self.conflict_type != ConflictType::LatentTension
            // Tension saturates, so it never exceeds the greatest tolerance.
            && self.lowest_tolerance < u8::MAX;
        let minutes = match self.lowest_tolerance.checked_sub(self.tension) {
            Some(headroom) => u32::from(headroom.checked_div(self.rate)?) + 1,
            None => 1,
        };
        can_break.then_some(minutes)
    }

    /// Lives through the `minutes` that follow minute `now`, at a cost that is the same for any.
    pub fn escalate(&mut self, now: u32, minutes: u32, events: &mut impl Sink<SiteEvent>) {
        if !matches!(self.phase, Phase::Simmering | Phase::Active) {
            return;
        }
        if let Some(wait) = self.minutes_to_crisis().filter(|wait| *wait <= minutes) {
            let minute = now.saturating_add(wait);
            self.phase = Phase::Active;
            self.crisis_minute = Some(minute);
            events.emit(SiteEvent::CrisisBroke {
                triangle: self.id,
                parties: self.parties.clone(),
                trigger: self.first_to_break,
                minute,
            });
        }
        let gained = minutes.saturating_mul(self.rate.into());
        self.tension = self.tension.saturating_add(gained.try_into().unwrap_or(u8::MAX));
    }
}
