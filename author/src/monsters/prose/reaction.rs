//! A monster's reactions.

use augury_sim::skirmish::Reaction;

use super::{Coverage, Feature, Monster};
use crate::monsters::text::{find_number, pattern};

pub(super) fn read(feature: &Feature, monster: &mut Monster) -> Coverage {
    let text = feature.text.as_str();
    let parry = find_number(pattern!(r"adds (\d+) to its ac against (?:one|that|the)"), text);
    let halves =
        pattern!(r"halves the (?:attack's )?damage").is_match(text) && text.contains("attack");
    if parry.is_none() && !halves {
        return Coverage::Partial;
    }
    monster.creature().reactions.push(Reaction {
        name: feature.title.name.clone(),
        cost: feature.title.cost.clone(),
        ac: parry.unwrap_or(0),
        halves,
        melee_only: text.contains("melee"),
        ranged_only: text.contains("ranged") && !text.contains("melee"),
        ..Reaction::default()
    });
    Coverage::whole_if(!pattern!(r"on a miss|makes|teleport|moves").is_match(text))
}
