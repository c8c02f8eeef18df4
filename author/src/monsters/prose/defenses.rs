//! Resistances, immunities and vulnerabilities.

use augury_sim::skirmish::{Condition, DamageType, Set};

use super::{Coverage, Monster};
use crate::monsters::{
    block::StatBlock,
    text::{one_line, pattern},
};

#[derive(Default)]
struct Listed {
    always: Set<DamageType>,
    nonmagical: Set<DamageType>,
    conditions: Set<Condition>,
    /// Parts with a qualification that the rules cannot express.
    unread: Vec<String>,
}

pub(super) fn read(block: &StatBlock, monster: &mut Monster) {
    let [resist, immune, vulnerable] =
        [&block.resistances, &block.immunities, &block.vulnerabilities].map(|text| list(text));
    let creature = monster.creature();
    creature.condition_immunities = immune.conditions;
    let defenses = &mut creature.defenses;
    (defenses.resist, defenses.resist_nonmagical) = (resist.always, resist.nonmagical);
    (defenses.immune, defenses.immune_nonmagical) = (immune.always, immune.nonmagical);
    defenses.vulnerable = vulnerable.always | vulnerable.nonmagical;
    for (kind, listed, coverage) in [
        ("Resistance", resist, Coverage::Partial),
        ("Immunity", immune, Coverage::Partial),
        ("Vulnerability", vulnerable, Coverage::Flattered),
    ] {
        listed.unread.iter().for_each(|part| monster.note(&format!("{kind}: {part}"), coverage));
    }
}

fn list(text: &str) -> Listed {
    let text = one_line(text).to_lowercase();
    // Some sources lose the semicolon that sets a qualified group of weapon damage apart.
    let qualified =
        pattern!(r"((?:(?:bludgeoning|piercing|slashing),? (?:and )?)+(?:damage )?(?:from|that))");
    let mut listed = Listed::default();
    for part in qualified.replace_all(&text, ";$1").split(';').map(str::trim) {
        let words = || part.split(|letter: char| !letter.is_alphabetic());
        let types: Set<_> = words().filter_map(DamageType::from_name).collect();
        listed.conditions |= words().filter_map(Condition::from_name).collect();
        let is_known = |word| {
            ["", "and", "damage", "exhaustion", "exhausted", "none"].contains(&word)
                || DamageType::from_name(word).is_some()
                || Condition::from_name(word).is_some()
        };
        if words().all(is_known) {
            listed.always |= types;
        } else if pattern!(r"non-? ?magical").is_match(part) && !part.contains('(') {
            listed.nonmagical |= types;
        } else {
            listed.unread.push(part.to_owned());
        }
    }
    listed
}
