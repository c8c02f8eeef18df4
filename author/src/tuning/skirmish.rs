//! The knobs of a skirmish.

use std::ops::Range;

use augury_sim::skirmish::{Action, Aim, Creature, Damage, Side, limits};

use super::{Edit, Knob, KnobInfo, Stat, Subject, Unit, widely};
use crate::{
    KeyPath,
    draft::grid::Grid,
    encounter::{EntryFile, SkirmishFile, side_key},
};

/// The entries that a knob turns.
fn chosen(subject: Subject, file: &SkirmishFile) -> Option<(Side, Range<usize>)> {
    match subject {
        Subject::AllMonsters => Some((Side::Monsters, 0..file.monsters.len())),
        Subject::Entry(side, index) => {
            (index < file.entries(side).len()).then(|| (side, index..index + 1))
        }
    }
}

pub(super) fn info(knob: Knob, file: &SkirmishFile) -> Option<KnobInfo> {
    let (side, indices) = chosen(knob.subject, file)?;
    let entries = &file.entries(side)[indices];
    let first = &entries.first()?.creature;
    let all = knob.subject == Subject::AllMonsters;
    let (what, unit, current, range) = match knob.stat {
        Stat::Hp if all => ("hit points", Unit::Percent, 100, 5..=800),
        Stat::Hp => {
            ("hit points", Unit::Plain, first.hp as i32, widely(first.hp as i32, limits::MAX_HP))
        }
        Stat::Armour if all => ("armour class", Unit::Change, 0, -10..=10),
        Stat::Armour => ("armour class", Unit::Plain, first.ac, first.ac.min(5)..=first.ac.max(30)),
        Stat::Damage => {
            let actions = entries.iter().flat_map(|entry| &entry.creature.actions);
            let most = actions.filter_map(harm).map(|damage| damage.mean() as i32 + 1).max()?;
            ("damage per hit", Unit::Change, 0, -most..=(4 * most).max(20))
        }
        Stat::Count => {
            let count = |entries: &[EntryFile]| entries.iter().map(|e| file.copies(e)).sum();
            let current: usize = count(entries);
            let total: usize = count(&file.heroes) + count(&file.monsters);
            let room = limits::MAX_COMBATANTS.saturating_sub(total).min((3 * current).max(12));
            ("count", Unit::Plain, current as i32, entries.len() as i32..=(current + room) as i32)
        }
    };
    let label = format!("{}: {what}", if all { "All monsters" } else { &first.name });
    Some(KnobInfo { knob, label, unit, current, range })
}

pub(super) fn turn(knob: Knob, file: &mut SkirmishFile, setting: i32) -> Vec<Edit> {
    let Some((side, indices)) = chosen(knob.subject, file) else { return Vec::new() };
    if knob.stat == Stat::Count {
        return recount(file, side, indices, setting.max(0) as usize);
    }
    let all = knob.subject == Subject::AllMonsters;
    let mut edits = Vec::new();
    for index in indices {
        let at = KeyPath::root().key(side_key(side)).index(index);
        let creature = &mut file.entries_mut(side)[index].creature;
        match knob.stat {
            Stat::Hp => {
                let scaled = (i64::from(creature.hp) * i64::from(setting) + 50) / 100;
                let hp = if all { scaled } else { setting.into() };
                creature.hp = hp.clamp(1, limits::MAX_HP.into()) as u32;
                edits.push(Edit::number(at.key("hp"), creature.hp));
            }
            Stat::Armour => {
                creature.ac = if all { creature.ac.saturating_add(setting) } else { setting };
                edits.push(Edit::number(at.key("ac"), creature.ac));
            }
            Stat::Damage | Stat::Count => {
                for (index, action) in creature.actions.iter_mut().enumerate() {
                    edits.extend(strengthen(action, setting, at.key("actions").index(index)));
                }
            }
        }
    }
    edits
}

/// Whether turning knobs could have made `tuned` of `original`.
pub(crate) fn is_tuning_of(tuned: &Creature, original: &Creature) -> bool {
    let bonus = |action: &Action| Some(harm(action)?.0.first()?.dice.bonus());
    let mut turned = Creature { hp: tuned.hp, ac: tuned.ac, ..original.clone() };
    for (action, wanted) in turned.actions.iter_mut().zip(&tuned.actions) {
        if let Some((from, to)) = bonus(action).zip(bonus(wanted)) {
            strengthen(action, to - from, KeyPath::root());
        }
    }
    turned == *tuned
}

/// An action's own damage, or else that of its saving throw.
fn harm(action: &Action) -> Option<&Damage> {
    let mut harms = [&action.damage].into_iter().chain(action.save.iter().map(|save| &save.damage));
    harms.find(|damage| action.aim == Aim::Foe && !damage.is_empty())
}

fn strengthen(action: &mut Action, more: i32, at: KeyPath) -> Option<Edit> {
    harm(action)?;
    let (damage, at) = match &mut action.save {
        Some(save) if action.damage.is_empty() => (&mut save.damage, at.key("save")),
        _ => (&mut action.damage, at),
    };
    let first = damage.0.first_mut()?;
    first.dice = first.dice.plus(more.into()).ok()?;
    Some(Edit::text(at.key("damage"), damage))
}

fn recount(file: &mut SkirmishFile, side: Side, indices: Range<usize>, total: usize) -> Vec<Edit> {
    let entries = &file.entries(side)[indices.clone()];
    let written: Vec<_> = entries.iter().map(|entry| file.copies(entry)).collect();
    let mut map = file.map.as_deref().map(|map| Grid::parse(map, token_sizes(file)));
    let mut edits = Vec::new();
    for (index, count) in indices.zip(apportion(&written, total)) {
        let count = match (&mut map, file.entries(side)[index].token) {
            (Some(map), Some(token)) => map.recount(token, count, (0, 0)),
            _ => count,
        };
        let entry = &mut file.entries_mut(side)[index];
        if map.is_none() || entry.count.is_some() {
            let count = *entry.count.insert(count.try_into().unwrap_or(u16::MAX));
            edits.push(Edit::number(
                KeyPath::root().key(side_key(side)).index(index).key("count"),
                count,
            ));
        }
    }
    let map = map.as_ref().map(Grid::text);
    edits.extend(map.iter().map(|map| Edit::text(KeyPath::root().key("map"), map)));
    file.map = map;
    edits
}

fn token_sizes(file: &SkirmishFile) -> impl Iterator<Item = (char, usize)> {
    let entries = file.heroes.iter().chain(&file.monsters);
    entries.filter_map(|entry| Some((entry.token?, entry.creature.size.into())))
}

/// Shares `total` in the written proportions. Each entry keeps one, and one more in all never
/// takes one from any entry, so the fight only gets harder as the total rises.
fn apportion(written: &[usize], total: usize) -> Vec<usize> {
    let mut shares: Vec<_> = written.iter().map(|&count| count.min(1)).collect();
    if let [only] = &mut shares[..] {
        *only = total;
    }
    for _ in shares.iter().sum()..total.min(limits::MAX_COMBATANTS) {
        let claim = |a: usize, b: usize| written[a] * (2 * shares[b] + 1);
        let next = (0..written.len()).min_by(|&a, &b| claim(b, a).cmp(&claim(a, b)));
        next.into_iter().for_each(|next| shares[next] += 1);
    }
    shares
}
