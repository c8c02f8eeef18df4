//! One action of a monster: an attack, a saving throw, or something else that it does.

use augury_sim::skirmish::{
    Action, Aim, Condition, Cost, Creature, Effect, Grant, Rider, Timing, Trait,
};

use super::{Coverage, Feature, Monster, multiattack, outcome::Outcome, targeting};
use crate::monsters::text::{find_number, number, pattern, squares};

/// What a weapon that can be thrown is called when it is.
pub(super) const THROWN: &str = " (thrown)";

pub(super) fn read(feature: &Feature, monster: &mut Monster) -> Coverage {
    let text = feature.text.as_str();
    if pattern!(r"^[\w ]*attack(?: roll)?: ?[+-]").is_match(text) {
        return attack(feature, monster).unwrap_or(Coverage::Partial);
    }
    if text.contains("disengage") && feature.timing() == Timing::Bonus {
        monster.creature().traits.insert(Trait::Nimble);
        return Coverage::whole_if(!text.contains("hide") && !text.contains("dash"));
    }
    let Some((action, coverage)) = saving_throw(text, monster.creature()).or_else(|| boon(text))
    else {
        let is_routine =
            pattern!(r"^{ME} (?:moves [\w ]+, and it )?(?:makes|uses) [^<]*$").is_match(text);
        let is_extra = feature.timing() != Timing::Action;
        return if is_routine && is_extra {
            multiattack::read(feature, monster)
        } else {
            Coverage::Partial
        };
    };
    let mut action = named(feature, action);
    if feature.title.name == "Frightful Presence" {
        // It comes free with the multiattack, and everybody in its range has only one save to make.
        (action.time, action.cost) = (Timing::Free, Some(Cost::PerRest(1)));
    }
    add(action, monster);
    coverage
}

/// Gives an action its feature's name, timing and cost.
pub(super) fn named(feature: &Feature, action: Action) -> Action {
    let once_a_round = feature.text.contains("can't take this action again until");
    let cost =
        feature.title.cost.clone().or(action.cost).or(once_a_round.then_some(Cost::Recharge(1)));
    Action { name: feature.title.name.clone(), time: feature.timing(), cost, ..action }
}

/// Names tell actions apart, so a legendary Bite cannot have that of the ordinary one.
pub(super) fn add(mut action: Action, monster: &mut Monster) {
    let actions = &mut monster.creature().actions;
    let name = action.name.clone();
    for copy in 2.. {
        if !actions.iter().any(|known| known.name.eq_ignore_ascii_case(&action.name)) {
            break;
        }
        action.name = match (action.time, copy) {
            (Timing::Legendary(_), 2) => format!("{name} (legendary)"),
            _ => format!("{name} {copy}"),
        };
    }
    actions.push(action);
}

fn attack(feature: &Feature, monster: &mut Monster) -> Option<Coverage> {
    let text = feature.text.as_str();
    let hit = pattern!(r"\bhit ?: ?|(<)").captures(text)?;
    let head = &text[..hit.get(0)?.start()];
    let target = pattern!(r"\bone .*").find(head).map_or("", |target| target.as_str());
    let against = targeting::needed_conditions(target)?;
    let body = hit.get(1).map_or(hit.get(0)?.end(), |damage| damage.start());
    let Outcome { action, thrown, charge, mut coverage, moves_after, .. } =
        Outcome::read(&text[body..]);
    if action.damage.is_empty() && action.save.is_none() && action.effect.is_none() {
        return None;
    }
    if head.contains("to hit with") || moves_after {
        coverage = Coverage::Partial;
    }
    let to_hit = find_number(pattern!(r": ?([+-] ?\d+)"), head);
    let mut melee =
        named(feature, Action { to_hit, against, spell: head.contains("spell attack"), ..action });
    if let Some(charge) = charge {
        let save = melee.save.take();
        monster.creature().riders.push(Rider { actions: vec![melee.name.clone()], save, ..charge });
    }

    let reach = find_number(pattern!(r"reach (\d+)"), head).map(squares);
    let range = pattern!(r"ranged? (\d+)(?: feet)?(?: ?/ ?(\d+))?").captures(head);
    let ranged = range.map(|range| Action {
        name: melee.name.clone() + if reach.is_some() { THROWN } else { "" },
        range: squares(number(&range[1])),
        long_range: range.get(2).map(|long| squares(number(long.as_str()))),
        ranged: range.get(2).is_none(),
        damage: thrown.unwrap_or_else(|| melee.damage.clone()),
        ..melee.clone()
    });
    if reach.is_some() || ranged.is_none() {
        add(Action { range: reach.unwrap_or(1), ..melee }, monster);
    }
    ranged.into_iter().for_each(|ranged| add(ranged, monster));
    Some(coverage)
}

/// An action, or the business end of a trait, that calls for a saving throw and no attack roll.
pub(super) fn saving_throw(text: &str, creature: &Creature) -> Option<(Action, Coverage)> {
    let save = pattern!(
        r"must (?:then )?(?:succeed on|make) an? dc \d+|({ABILITY} saving throw: dc \d+[^.]*)"
    );
    let found = save.captures(text)?;
    let start = found.get(0)?.start();
    // In 2024 wording, the targets come after the saving throw.
    let head = &text[..found.get(1).map_or(start, |with_targets| with_targets.end())];
    let Outcome { mut action, moves_after, coverage, .. } =
        Outcome::read(&text[start..].replacen("must then", "must", 1));
    action.save.as_ref()?;
    let melee = creature.actions.iter().filter(|one| one.to_hit.is_some() && !one.is_ranged());
    let reach = melee.map(|attack| attack.range).max().unwrap_or(1);
    let mut coverage = coverage.max(targeting::aim(head, reach, &mut action)?);
    action.magical = text.contains("magic");
    action.then_move = if moves_after { creature.speed / 2 } else { 0 };
    if pattern!(r"<|moves|jumps|teleport|space").is_match(head) && action.area.is_some() {
        coverage = Coverage::Partial;
    }
    Some((action, coverage))
}

/// What a monster does for itself or for an ally.
pub(super) fn boon(text: &str) -> Option<(Action, Coverage)> {
    let own = Action { aim: Aim::User, range: 0, ..Action::default() };
    if let Some(found) =
        pattern!(r"^(?:[^.]*touches[^.]*\. )?{ME} regains \d+ \(({DICE})\) hit points(.*)")
            .captures(text)
    {
        let heal = Some(found[1].parse().ok()?);
        let action =
            if text.contains("touches") { Action { aim: Aim::Ally, range: 1, ..own } } else { own };
        return Some((Action { heal, ..action }, Coverage::whole_if(found[2].len() <= 1)));
    }
    if pattern!(r"^[^.]*(?:(?:turns|become) invisible until \w+ attacks|ha(?:s|ve) the invisible condition until)").is_match(text) {
        let conditions = [Condition::Invisible].into();
        let effect = Some(Effect { conditions, ends_on_attack: true, ..Effect::default() });
        return Some((Action { effect, concentration: true, ..own }, Coverage::Whole));
    }
    let dashes = pattern!(
        r"^(?:as a bonus action, )?{ME} (?:can move|moves) up to its speed toward (?:a hostile creature|an enemy) (?:that )?it can see\.?$"
    );
    dashes.is_match(text).then_some((Action { grants: Some(Grant::Dash), ..own }, Coverage::Whole))
}
