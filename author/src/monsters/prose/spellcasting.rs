//! Lists of spells, with slots or with daily uses.

use augury_sim::skirmish::{Ability, Cost, Timing};

use super::{Coverage, Feature, Monster};
use crate::{
    monsters::text::{find_number, number, pattern, title_case},
    srd::{Caster, Spell, is_utility_spell},
};

/// For a caster whose stat block gives neither its DC nor its attack bonus.
const USUAL_PROFICIENCY: i32 = 3;

pub(super) fn read(feature: &Feature, monster: &mut Monster) -> Coverage {
    let text = feature.text.as_str();
    let caster = caster(text, monster);
    let heading = pattern!(
        r"(?:cantrips ?)?\(?at will\)?:|(\d+)/day(?: each)?:|(\d)\w\w level \((\d+) slots?\):"
    );
    let headings: Vec<_> = heading.captures_iter(text).collect();
    let ends = headings.iter().skip(1).filter_map(|next| next.get(0)).map(|next| next.start());
    let mut lists: Vec<(Option<Cost>, &str)> = Vec::new();
    for (heading, end) in headings.iter().zip(ends.chain([text.len()])) {
        let figure = |group| heading.get(group).map(|n| number(n.as_str()).clamp(0, 255) as u8);
        if let (Some(level @ 1..), Some(count)) = (figure(2), figure(3)) {
            let slots = &mut monster.creature().slots;
            slots.resize(slots.len().max(level.into()), 0);
            slots[usize::from(level) - 1] = count.into();
        }
        let cost = figure(1).map(|uses| Cost::PerDay(uses.into())).or(figure(2).map(Cost::Slot));
        lists.push((cost, &text[heading.get(0).map_or(end, |heading| heading.end())..end]));
    }
    let mut whole = !pattern!(r"twice|replace|level \d version|before combat").is_match(text);
    let one = pattern!(
        r"\bcasts? (?:the )?([\w' ]+?)(?: spell| twice| on itself)?(?:,| ?\(| at will| requiring| using)"
    );
    if lists.iter().all(|(_, names)| !names.contains(char::is_alphabetic)) {
        let name = one.captures(text).and_then(|found| found.get(1));
        whole &= name.is_some();
        lists = name.map(|name| (feature.title.cost.clone(), name.as_str())).into_iter().collect();
    }

    let mut missing = Vec::new();
    for (cost, names) in lists {
        let names = pattern!(r"\([^)]*\)|\..*| the \w+ casts these.*").replace_all(names, "");
        let names = names.split(',').map(|name| name.trim_matches(|c: char| !c.is_alphabetic()));
        for name in names.filter(|name| !name.is_empty() && !is_utility_spell(name)) {
            let Some(spell) = Spell::named(name) else {
                missing.push(title_case(name));
                continue;
            };
            let known = monster.creature().actions.len();
            spell.teach(&caster, cost.clone(), monster.creature());
            if let Some(cast) = monster.creature().actions.get_mut(known) {
                cast.time =
                    if feature.timing() == Timing::Action { cast.time } else { feature.timing() };
            }
            missing.extend(spell.partly.as_ref().map(|_| spell.name.clone()));
        }
    }
    let coverage = Coverage::whole_if(whole && missing.is_empty());
    monster.note(&feature.title.name, coverage);
    missing.iter().for_each(|spell| monster.note(spell, Coverage::Partial));
    coverage
}

fn caster(text: &str, monster: &Monster) -> Caster {
    let ability =
        pattern!("{ABILITY}").find(text).and_then(|name| Ability::from_name(name.as_str()));
    let modifier = monster.modifiers[ability.unwrap_or(Ability::Cha) as usize];
    let dc = find_number(pattern!(r"save dc (\d+)"), text);
    let attack = find_number(pattern!(r"([+-]\d+) to hit"), text).or(dc.map(|dc| dc - 8));
    let attack = attack.unwrap_or(USUAL_PROFICIENCY.saturating_add(modifier));
    let level = find_number(pattern!(r"(\d+)\w\w-level spellcaster"), text).unwrap_or(1);
    Caster {
        level: level.clamp(1, 20) as u8,
        attack,
        dc: dc.unwrap_or(attack.saturating_add(8)),
        modifier,
    }
}
