//! What a forecast leaves out, and which way that tilts it.

use augury_sim::skirmish::Side;
use serde::Serialize;

use crate::encounter::SkirmishFile;

/// What holds for every creature, and so is not listed for each.
pub const ASSUMPTIONS: &str = "The ground is flat, lit and dry, and nobody hides. Flying, \
    swimming, climbing and squeezing count as walking at the creature's best speed. Every target \
    counts as a Medium humanoid, no weapon is silvered or adamantine, and a versatile weapon is \
    held in one hand.";

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Omission {
    pub who: String,
    pub what: String,
    /// The side that does better in the forecast than it would at the table.
    pub favours: Side,
}

/// Everything that an encounter's entries name as unmodelled.
pub fn omissions(file: &SkirmishFile) -> Vec<Omission> {
    let entries = Side::BOTH.into_iter();
    let entries = entries.flat_map(|side| file.entries(side).iter().map(move |one| (side, one)));
    let omissions = entries.flat_map(|(side, entry)| {
        entry.unmodelled.iter().flatten().map(move |what| Omission {
            who: entry.creature.name.clone(),
            what: what.clone(),
            favours: if entry.drawbacks.contains(what) { side } else { side.other() },
        })
    });
    omissions.collect()
}
