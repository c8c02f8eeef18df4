//! Edits to a skirmish's heroes and monsters that keep its map in step.

use augury_sim::skirmish::{Map, Side, limits};

use super::{
    Value,
    grid::{Cell, Grid},
};
use crate::{
    KeyPath,
    encounter::{EntryFile, side_key},
};

const NEW_MAP: (usize, usize) = (12, 8);

/// Where a side's entries are listed.
pub fn list(side: Side) -> KeyPath {
    KeyPath::of(side_key(side))
}

/// What a form or the map needs to know of an entry.
#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub path: KeyPath,
    pub side: Side,
    pub name: String,
    pub figure: Option<String>,
    pub token: Option<char>,
    pub count: usize,
    /// Squares along each side.
    pub size: usize,
}

/// Heroes first, in listing order.
pub fn members(file: &Value) -> Vec<Member> {
    let grid = Grid::of(file);
    let mut members = Vec::new();
    for side in Side::BOTH {
        for (index, entry) in file.get(&list(side)).map_or(&[][..], Value::items).iter().enumerate()
        {
            let text = |key| entry.field(key).and_then(Value::as_str);
            let token = token(entry);
            let count = match &grid {
                Some(grid) => token.map_or(0, |token| grid.find(token).len()),
                None => text("count").and_then(|count| count.parse().ok()).unwrap_or(1),
            };
            let (name, figure) =
                (text("name").unwrap_or_default().into(), text("figure").map(Into::into));
            let size = size(entry);
            members.push(Member {
                path: list(side).index(index),
                side,
                name,
                figure,
                token,
                count,
                size,
            });
        }
    }
    members
}

/// The squares along each side of each token.
pub(super) fn token_sizes(file: &Value) -> impl Iterator<Item = (char, usize)> {
    let lists = Side::BOTH.into_iter().filter_map(|side| file.get(&list(side)));
    lists.flat_map(Value::items).filter_map(|entry| Some((token(entry)?, size(entry))))
}

fn token(entry: &Value) -> Option<char> {
    entry.field("token")?.as_str()?.chars().next()
}

fn size(entry: &Value) -> usize {
    let size = entry.field("size").and_then(Value::as_str).and_then(|size| size.parse().ok());
    size.unwrap_or(1).clamp(1, limits::MAX_SIZE.into())
}

/// On a map, the entry gets a token of its own and stands with its side.
pub fn add(file: &mut Value, side: Side, entry: Value) {
    let count = entry.field("count").and_then(Value::as_number).unwrap_or(1.0);
    file.push(&list(side), entry);
    if let Some(added) = members(file).into_iter().rfind(|member| member.side == side)
        && Grid::of(file).is_some()
    {
        file.remove(&added.path.key("token"));
        set_count(file, &added.path, count as usize);
    }
}

/// Whether an entry has just this stat block, wherever and however often it stands.
pub fn is_entry_of(entry: &Value, block: &EntryFile) -> bool {
    entry.field("name").and_then(Value::as_str) == Some(&block.creature.name)
        && crate::read::<EntryFile>("entry", &entry.to_yaml())
            .is_ok_and(|(entry, _)| entry.creature == block.creature)
}

pub fn remove(file: &mut Value, entry: &KeyPath) {
    set_count(file, entry, 0);
    file.remove(entry);
}

/// Puts the heroes of `party` in place of the file's own, and where they stood. The party brings
/// its options too, since those are the rules of its table.
pub fn bring_party(file: &mut Value, party: &Value) {
    let heroes =
        |file: &Value| members(file).into_iter().filter(|member| member.side == Side::Heroes);
    let leaving: Vec<_> = heroes(file).collect();
    let home = Grid::of(file).and_then(|grid| {
        leaving.iter().flat_map(|old| grid.find(old.token.unwrap_or_default())).next()
    });
    leaving.iter().rev().for_each(|old| remove(file, &old.path));
    for hero in heroes(party) {
        let mut entry = party.get(&hero.path).cloned().unwrap_or_default();
        entry.remove(&KeyPath::of("token"));
        file.push(&list(Side::Heroes), entry);
        recount(file, &hero.path, hero.count, home);
    }
    match party.field("options") {
        Some(options) => file.set(&KeyPath::of("options"), options.clone()),
        None => file.remove(&KeyPath::of("options")),
    }
}

/// On a map, adds tokens beside the entry's others, or takes away the last ones.
pub fn set_count(file: &mut Value, entry: &KeyPath, count: usize) {
    recount(file, entry, count, None);
}

/// A side's first token goes to `home`, or else to its edge of the map.
fn recount(file: &mut Value, entry: &KeyPath, count: usize, home: Option<Cell>) {
    let all = members(file);
    let Some(member) = all.iter().find(|member| member.path == *entry) else { return };
    let Some(grid) = Grid::of(file) else {
        return match count {
            1 => file.remove(&entry.key("count")),
            _ => file.set(&entry.key("count"), Value::Literal(count.to_string())),
        };
    };
    let Some(token) = member.token.or_else(|| unused_token(member, &all)) else { return };
    let allies = all.iter().filter(|other| other.side == member.side).filter_map(|ally| ally.token);
    let (width, height) = grid.size();
    let edge = (if member.side == Side::Heroes { 1 } else { width.saturating_sub(2) }, height / 2);
    let home = allies.flat_map(|ally| grid.find(ally)).next().or(home).unwrap_or(edge);
    file.remove(&entry.key("count"));
    if member.token.is_none() {
        file.set(&entry.key("token"), Value::text(token));
    }
    Grid::edit(file, |grid| grid.recount(token, count, home));
}

/// Lays out open ground, with the two sides facing each other.
pub fn add_map(file: &mut Value) {
    let all = members(file);
    let total: usize = all
        .iter()
        .map(|member| member.count.min(limits::MAX_COMBATANTS) * member.size.pow(2))
        .sum();
    let side = (total * 4).isqrt().min(Map::MAX_SIDE);
    Grid::open(NEW_MAP.0.max(side), NEW_MAP.1.max(side)).write(file);
    all.iter().for_each(|member| set_count(file, &member.path, member.count));
}

/// Turns tokens back into counts. Traps go with the map.
pub fn remove_map(file: &mut Value) {
    let all = members(file);
    file.remove(&KeyPath::of("map"));
    file.remove(&KeyPath::of("traps"));
    for member in all {
        file.remove(&member.path.key("token"));
        set_count(file, &member.path, member.count);
    }
}

/// A letter of the name if one is free: upper case for a hero, lower case for a monster.
fn unused_token(member: &Member, all: &[Member]) -> Option<char> {
    let letters = member.name.chars().filter(char::is_ascii_alphabetic).chain('a'..='z');
    let cased = letters.map(|letter| match member.side {
        Side::Heroes => letter.to_ascii_uppercase(),
        Side::Monsters => letter.to_ascii_lowercase(),
    });
    let mut candidates = cased.chain('A'..='Z').chain('a'..='z').chain('0'..='9');
    candidates.find(|token| all.iter().all(|other| other.token != Some(*token)))
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROOM: &str = "
map: |
  F.#.
  ..#g
heroes: [{ name: Fighter, token: F }]
monsters: [{ name: Goblin, token: g }]";

    fn map_after(change: impl FnOnce(&mut Value)) -> Vec<String> {
        let mut file = Value::parse(ROOM).unwrap();
        change(&mut file);
        Grid::of(&file).unwrap().rows().collect()
    }

    #[test]
    fn a_new_entry_gets_a_free_letter_and_stands_with_its_side() {
        let ghoul = Value::parse("name: Ghoul").unwrap();
        assert_eq!(map_after(|file| add(file, Side::Monsters, ghoul)), ["F.#h", "..#g"]);
    }

    #[test]
    fn removing_an_entry_takes_its_tokens_off_the_map() {
        assert_eq!(map_after(|file| remove(file, &list(Side::Heroes).index(0))), ["..#.", "..#g"]);
    }

    #[test]
    fn a_visiting_party_stands_where_the_heroes_stood() {
        let party = Value::parse("heroes: [{ name: Monk, count: 2 }]").unwrap();
        assert_eq!(map_after(|file| bring_party(file, &party)), ["M.#.", "M.#g"]);
    }

    #[test]
    fn counts_survive_adding_and_removing_a_map() {
        let before =
            Value::parse("heroes: [{ name: A, count: 3 }]\nmonsters: [{ name: B }]").unwrap();
        let mut file = before.clone();
        add_map(&mut file);
        assert_eq!(members(&file).iter().map(|member| member.count).collect::<Vec<_>>(), [3, 1]);
        remove_map(&mut file);
        assert_eq!(file, before);
    }
}
