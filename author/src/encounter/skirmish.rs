//! A skirmish as written, and the rules' objections to it placed at their keys.

use augury_sim::skirmish::{
    Creature, Entry, Map, MapError, Options, Place, SetupError, SetupFault, Side, SkirmishPlan,
    SkirmishSetup, Square, Traps,
};
use serde::{Deserialize, Serialize};

use super::{EntryFile, tidy::is_default};
use crate::{Diagnostic, Diagnostics, KeyPath, Position};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct SkirmishFile {
    #[serde(default, skip_serializing_if = "is_default")]
    pub options: Options,
    #[serde(default, skip_serializing_if = "is_default")]
    pub map: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub traps: Option<Traps>,
    pub heroes: Vec<EntryFile>,
    pub monsters: Vec<EntryFile>,
}

/// The key of a side's list.
pub(crate) fn side_key(side: Side) -> &'static str {
    match side {
        Side::Heroes => "heroes",
        Side::Monsters => "monsters",
    }
}

impl SkirmishFile {
    pub fn entries(&self, side: Side) -> &[EntryFile] {
        match side {
            Side::Heroes => &self.heroes,
            Side::Monsters => &self.monsters,
        }
    }

    pub fn entries_mut(&mut self, side: Side) -> &mut Vec<EntryFile> {
        match side {
            Side::Heroes => &mut self.heroes,
            Side::Monsters => &mut self.monsters,
        }
    }

    /// How many combatants an entry spawns.
    pub fn copies(&self, entry: &EntryFile) -> usize {
        match (&self.map, entry.token) {
            (Some(map), Some(token)) => map.matches(token).count(),
            _ => entry.count.unwrap_or(1).into(),
        }
    }

    pub fn compile(
        &self,
        round_limit: u32,
        at: &KeyPath,
        faults: &mut Diagnostics,
    ) -> Option<SkirmishSetup> {
        let [heroes, monsters] = Side::BOTH.map(|side| self.compile_side(side, at, faults));
        let (map, traps) = match self.map.as_deref().map(str::parse::<Map>).transpose() {
            Ok(map) => (map, self.traps),
            // Go on without it, to find the other faults too.
            Err(MapError { row, column, fault }) => {
                faults.push(on_map(at, row, column, fault.to_string()));
                (None, None)
            }
        };
        let plan =
            SkirmishPlan { heroes, monsters, round_limit, map, traps, options: self.options };
        let first = match SkirmishSetup::new(plan.clone()) {
            Ok(setup) => return Some(setup),
            Err(error) => error,
        };
        let others = numbers_out_of_range(&plan).filter(|other| other.place != first.place);
        for error in others.chain([first.clone()]) {
            faults.push(self.diagnose(&error, at));
        }
        None
    }

    fn compile_side(&self, side: Side, at: &KeyPath, faults: &mut Diagnostics) -> Vec<Entry> {
        let entries = self.entries(side).iter().enumerate().map(|(index, entry)| {
            let at = at.key(side_key(side)).index(index);
            let copies = self.copies(entry);
            if let Some(count) = entry.count.filter(|&n| copies > 0 && usize::from(n) != copies) {
                let cause = format!("the count is {count}, but the map has {copies} of its token");
                faults.error(&at.key("count"), cause);
            }
            entry.compile(&at, faults)
        });
        entries.collect()
    }

    /// A fault at a square of the map, however the map is indented.
    pub(super) fn at_square(&self, at: &KeyPath, square: Square, cause: String) -> Diagnostic {
        let lines = self.map.as_deref().unwrap_or_default().lines().enumerate();
        let mut rows = lines.skip_while(|(_, line)| line.trim().is_empty());
        let (row, line) = rows.nth(square.y.into()).unwrap_or_default();
        let indent = line.chars().take_while(|letter| letter.is_whitespace()).count();
        on_map(at, row, indent + usize::from(square.x), cause)
    }

    fn diagnose(&self, error: &SetupError, at: &KeyPath) -> Diagnostic {
        let cause = error.fault.to_string();
        let list = |side| at.key(side_key(side));
        let at = match error.place {
            Place::RoundLimit => return Diagnostic::new(&at.key("roundLimit"), cause),
            Place::Traps => return Diagnostic::new(&at.key("traps"), cause),
            Place::Side(side) => return Diagnostic::new(&list(side), cause),
            Place::Square(square) => return self.at_square(at, square, cause),
            Place::Entry { side, entry } => list(side).index(entry),
            Place::Action { side, entry, action } => {
                list(side).index(entry).key("actions").index(action)
            }
        };
        let at = match error.fault {
            SetupFault::NoToken(_) | SetupFault::TokenMissing(_) | SetupFault::TokenShared(_) => {
                at.key("token")
            }
            // One word is the name of a key; a phrase describes something deeper.
            SetupFault::OutOfRange { what, .. } if !what.contains(' ') => at.key(what),
            _ => at,
        };
        Diagnostic::new(&at, cause)
    }
}

fn on_map(at: &KeyPath, row: usize, column: usize, cause: String) -> Diagnostic {
    let within = Some(Position { line: row + 1, column: column + 1 });
    Diagnostic { within, ..Diagnostic::new(&at.key("map"), cause) }
}

/// The rules stop at their first objection, so each entry is also put to them alone.
fn numbers_out_of_range(plan: &SkirmishPlan) -> impl Iterator<Item = SetupError> {
    let entries = Side::BOTH.into_iter().flat_map(|side| {
        plan.entries(side).iter().enumerate().map(move |(index, entry)| (side, index, entry))
    });
    entries.filter_map(|(side, entry, Entry { creature, .. })| {
        let SetupError { place, fault } = objection_to(creature)?;
        let place = match place {
            Place::Action { action, .. } => Place::Action { side, entry, action },
            _ => Place::Entry { side, entry },
        };
        matches!(fault, SetupFault::OutOfRange { .. }).then_some(SetupError { place, fault })
    })
}

/// What the rules have against a creature, whatever fight it is in.
pub(super) fn objection_to(creature: &Creature) -> Option<SetupError> {
    let alone = SkirmishPlan {
        heroes: vec![Entry { creature: creature.clone(), ..Entry::default() }],
        monsters: vec![Entry::default()],
        ..SkirmishPlan::default()
    };
    SkirmishSetup::new(alone).err()
}
