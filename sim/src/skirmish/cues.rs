//! Who was hit and who fell in the latest command, for the page to point out.

use super::SkirmishEvent;
use crate::{
    combat::{CombatEvent, CombatantId},
    event::Event,
};

/// Each accepted command's cues replace the last. A refused one has no events, and leaves them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cues {
    /// Each once, in the order in which they were first hit.
    pub hit: Vec<CombatantId>,
    pub fell: Vec<CombatantId>,
}

impl Cues {
    /// From all the events of one command, the monsters' turns included.
    pub fn of<'a>(events: impl IntoIterator<Item = &'a Event>) -> Self {
        let mut cues = Self::default();
        for event in events {
            let (list, who) = match *event {
                Event::Combat(CombatEvent::Damaged { target, .. }) => (&mut cues.hit, target),
                Event::Combat(CombatEvent::Defeated { who })
                | Event::Skirmish(SkirmishEvent::Downed { who }) => (&mut cues.fell, who),
                _ => continue,
            };
            if !list.contains(&who) {
                list.push(who);
            }
        }
        cues
    }
}
