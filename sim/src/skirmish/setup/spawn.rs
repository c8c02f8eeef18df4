//! Turns a plan's entries into combatants.

use super::{
    Entry, Place, SetupError, SetupFault, Side, SkirmishPlan,
    limits::{MAX_COMBATANTS, within},
};
use crate::combat::Vitals;
use crate::skirmish::{Fighter, Map, Mark, Space, Square, Status, Terrain};

/// One spawned copy of an entry.
#[derive(Clone, Debug, PartialEq)]
pub struct Combatant {
    /// Numbered when several share it: "Goblin 2".
    pub name: String,
    pub side: Side,
    /// Its place among its side's entries.
    pub entry: usize,
    pub start: Square,
}

pub(super) fn spawn(plan: &SkirmishPlan) -> Result<Vec<Combatant>, SetupError> {
    let mut combatants = Vec::new();
    let mut tokens = Vec::new();
    for side in Side::BOTH {
        let mut present = false;
        for (index, entry) in plan.entries(side).iter().enumerate() {
            let blame = |fault| SetupError { place: Place::Entry { side, entry: index }, fault };
            let starts = match &plan.map {
                Some(map) => starts(map, entry, &mut tokens).map_err(blame)?,
                None => vec![Square::default(); entry.count.into()],
            };
            let total = combatants.len() + starts.len();
            within("the number of combatants", total, 0, MAX_COMBATANTS).map_err(blame)?;
            present |= entry.arrives.is_none() && !starts.is_empty();
            let name = &entry.creature.name;
            let copy = |start| Combatant { name: name.clone(), side, entry: index, start };
            combatants.extend(starts.into_iter().map(copy));
        }
        if !present {
            return Err(SetupError { place: Place::Side(side), fault: SetupFault::EmptySide });
        }
    }
    if let Some(map) = &plan.map {
        if let Some((token, square)) = map.tokens().find(|(token, _)| !tokens.contains(token)) {
            return Err(SetupError {
                place: Place::Square(square),
                fault: SetupFault::UnknownToken(token),
            });
        }
        check_room(plan, map, &combatants)?;
    }
    number_namesakes(&mut combatants);
    Ok(combatants)
}

/// A copy of an entry as the fight begins.
pub(super) fn fighter(entry: &Entry, square: Square) -> Fighter {
    Fighter {
        vitals: Vitals::full(entry.creature.hp),
        square,
        status: if entry.arrives.is_some() { Status::Waiting } else { Status::Standing },
        marks: entry.surprised.then_some(Mark::Surprised).into_iter().collect(),
        legendary: entry.creature.legendary_actions,
        conditions: entry.creature.inborn_conditions(),
        ..Fighter::default()
    }
}

fn starts(map: &Map, entry: &Entry, taken: &mut Vec<char>) -> Result<Vec<Square>, SetupFault> {
    let token = entry.token.ok_or_else(|| SetupFault::NoToken(entry.creature.name.clone()))?;
    if taken.contains(&token) {
        return Err(SetupFault::TokenShared(token));
    }
    taken.push(token);
    let copies = map.tokens().filter(|&(letter, _)| letter == token);
    let starts: Vec<_> = copies.map(|(_, square)| square).collect();
    if starts.is_empty() { Err(SetupFault::TokenMissing(token)) } else { Ok(starts) }
}

fn check_room(plan: &SkirmishPlan, map: &Map, combatants: &[Combatant]) -> Result<(), SetupError> {
    let space = |one: &Combatant| Space {
        corner: one.start,
        size: plan.entries(one.side)[one.entry].creature.size,
    };
    for large in combatants.iter().filter(|one| space(one).size > 1) {
        let walled = space(large).squares().any(|square| map.terrain(square) == Terrain::Wall);
        let touching = combatants.iter().filter(|other| space(large).distance(space(other)) == 0);
        if walled || touching.count() > 1 {
            let fault = SetupFault::NoRoom(large.name.clone());
            return Err(SetupError { place: Place::Square(large.start), fault });
        }
    }
    Ok(())
}

fn number_namesakes(combatants: &mut [Combatant]) {
    let names: Vec<_> = combatants.iter().map(|one| one.name.clone()).collect();
    for (index, one) in combatants.iter_mut().enumerate() {
        let count = |names: &[String]| names.iter().filter(|&name| *name == one.name).count();
        if count(&names) > 1 {
            one.name = format!("{} {}", one.name, count(&names[..=index]));
        }
    }
}
