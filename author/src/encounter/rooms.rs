//! Finds who is walled off from every foe.
//!
//! A room is all the squares that one can walk between. Neither a step nor a line of sight passes
//! between two walls that meet at a corner, so nothing in one room can touch another.

use augury_sim::skirmish::{Map, Side, Square, Terrain};

use super::SkirmishFile;
use crate::{Diagnostic, KeyPath};

/// One note if the sides cannot meet at all, or else one for each room that holds a single side.
pub(super) fn walled_off(skirmish: &SkirmishFile, at: &KeyPath) -> Vec<Diagnostic> {
    let Some(Ok(map)) = skirmish.map.as_deref().map(str::parse::<Map>) else { return Vec::new() };
    let owner = |token| {
        Side::BOTH.into_iter().find_map(|side| {
            let entry = skirmish.entries(side).iter().find(|entry| entry.token == Some(token))?;
            Some((side, &entry.creature.name))
        })
    };
    let mut unplaced: Vec<_> =
        map.tokens().filter_map(|(token, square)| Some((square, owner(token)?))).collect();
    let (mut notes, mut sides_meet) = (Vec::new(), false);
    while let Some(&(square, (side, name))) = unplaced.first() {
        let room = Room::around(square, &map);
        let company = unplaced.extract_if(.., |(square, _)| room.contains(*square));
        if company.filter(|(_, (other, _))| *other != side).count() > 0 {
            sides_meet = true;
        } else {
            let cause = format!("walls cut this {name} off from every foe");
            notes.push(skirmish.at_square(at, square, cause));
        }
    }
    if sides_meet || notes.is_empty() {
        return notes;
    }
    let cause = "walls keep the heroes and the monsters apart, so every fight is a draw";
    vec![Diagnostic::new(&at.key("map"), cause)]
}

/// A bit for each square, by row.
struct Room([u64; Map::MAX_SIDE]);

impl Room {
    fn around(start: Square, map: &Map) -> Self {
        let (mut room, mut edge) = (Self([0; Map::MAX_SIDE]), vec![start]);
        while let Some(square @ Square { x, y }) = edge.pop() {
            // Off the map, where a step past zero wraps to, is wall.
            if map.terrain(square) != Terrain::Wall && !room.contains(square) {
                room.0[usize::from(y)] |= 1 << x;
                let beside =
                    [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
                edge.extend(beside.map(|(x, y)| Square::new(x, y)));
            }
        }
        room
    }

    fn contains(&self, Square { x, y }: Square) -> bool {
        self.0[usize::from(y)] >> x & 1 == 1
    }
}
