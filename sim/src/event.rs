//! What happened, as facts with before and after values, and where those facts go.

use serde::{Deserialize, Serialize};

use crate::{
    campaign::CampaignEvent, combat::CombatEvent, duel::DuelEvent, run::RunEvent, site::SiteEvent,
    skirmish::SkirmishEvent,
};

/// Receives one system's events. Play collects them in a `Vec<Event>`, a forecast counts them,
/// and `()` discards them.
pub trait Sink<E> {
    fn emit(&mut self, event: E);
}

impl<E: Into<Event>> Sink<E> for Vec<Event> {
    fn emit(&mut self, event: E) {
        self.push(event.into());
    }
}

impl<E> Sink<E> for () {
    #[inline]
    fn emit(&mut self, _: E) {}
}

macro_rules! systems {
    ($($system:ident($event:ty),)+) => {
        /// An event of any system. On the wire it is the inner event alone, so every `type` must
        /// be unique across the systems.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(untagged)]
        pub enum Event {
            $($system($event),)+
        }

        $(impl From<$event> for Event {
            fn from(event: $event) -> Self {
                Self::$system(event)
            }
        })+
    };
}

systems! {
    Combat(CombatEvent),
    Duel(DuelEvent),
    Skirmish(SkirmishEvent),
    Run(RunEvent),
    Campaign(CampaignEvent),
    Site(SiteEvent),
}
