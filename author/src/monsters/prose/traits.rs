//! A monster's traits, known by what they say, so that a homebrew name does not hide one.

use augury_sim::skirmish::{
    Action, Condition, Cost, DamageType, Regeneration, Rider, Timing, Trait, Trigger,
};

use super::{
    Coverage, Feature, Monster, action,
    outcome::{Outcome, damage},
};
use crate::monsters::text::{find_number, number, pattern, squares};

pub(super) fn read(feature: &Feature, monster: &mut Monster) -> Coverage {
    let readers = [
        flag,
        legendary_resistance,
        regeneration,
        charge,
        extra_damage,
        steadiness,
        absorption,
        automatic,
    ];
    let read = readers.iter().find_map(|reader| reader(feature, monster));
    read.unwrap_or(if is_weakness(feature) { Coverage::Flattered } else { Coverage::Partial })
}

fn is_weakness(feature: &Feature) -> bool {
    pattern!(r"Sensitivity|Susceptib|Weakness|Aversion|Fear of|Vulnerab|^Freeze$|^Berserk$")
        .is_match(&feature.title.name)
}

fn flag(feature: &Feature, monster: &mut Monster) -> Option<Coverage> {
    use Coverage::{Partial, Whole};
    let flags = [
        (
            Trait::Invisible,
            Whole,
            pattern!(r"^{ME} (?:is invisible|has the invisible condition)\.?$"),
        ),
        (
            Trait::Rampage,
            Whole,
            pattern!(
                r"reduces a creature to 0 hit points with a melee attack on its turn, {ME} can take a bonus action to move"
            ),
        ),
        (
            Trait::PackTactics,
            Whole,
            pattern!(
                r"advantage on (?:an )?attack rolls? against a creature if at least one of [\w' -]+ allies is within 5 feet"
            ),
        ),
        (
            Trait::MagicResistance,
            Whole,
            pattern!(
                r"^{ME} has advantage on saving throws against spells and other magical effects\.?$"
            ),
        ),
        (
            Trait::MagicResistance,
            Partial,
            pattern!(r"advantage on saving throws against (?:all other spells|poison, spells)"),
        ),
        (
            Trait::MagicWeapons,
            Whole,
            pattern!(r"weapon attacks are magical(?:\.?$|.*\(included in the attacks?\))"),
        ),
        (
            Trait::Evasion,
            Whole,
            pattern!(
                r"dexterity saving throw to take only half damage, {ME} instead takes no damage"
            ),
        ),
        (
            Trait::BloodFrenzy,
            Whole,
            pattern!(
                r"advantage on (?:melee )?attack rolls against any creature that doesn't have all its hit points"
            ),
        ),
        (
            Trait::Reckless,
            Whole,
            pattern!(
                r"advantage on all melee weapon attack rolls .*but attack rolls against it have advantage"
            ),
        ),
        (
            Trait::UndeadFortitude,
            Whole,
            pattern!(r"(?:dc of|\(dc) 5 ?(?:\+|plus) ?the damage taken"),
        ),
        (
            Trait::Relentless,
            Whole,
            pattern!(
                r"or less that would reduce it to 0 hit points, it is reduced to 1 hit point instead"
            ),
        ),
        (
            Trait::Nimble,
            Whole,
            pattern!(r"^{ME} doesn't provoke (?:an )?opportunity attacks?[^.]*\.?$"),
        ),
        (Trait::Nimble, Partial, pattern!(r"disengage.*bonus action|bonus action.*disengage")),
    ];
    let (flag, coverage, _) = flags.into_iter().find(|(.., says)| says.is_match(&feature.text))?;
    monster.creature().traits.insert(flag);
    if flag == Trait::Relentless {
        let limit = find_number(pattern!(r"(\d+) ?(?:>|damage)? or less"), &feature.text);
        monster.creature().relentless_limit = limit.map(i32::unsigned_abs);
    }
    Some(coverage)
}

fn legendary_resistance(feature: &Feature, monster: &mut Monster) -> Option<Coverage> {
    pattern!("fails a saving throw, \\w+ can choose to succeed").find(&feature.text)?;
    let Some(Cost::PerDay(uses) | Cost::PerRest(uses)) = feature.title.cost else { return None };
    monster.creature().legendary_resistance = uses;
    Some(Coverage::Whole)
}

fn regeneration(feature: &Feature, monster: &mut Monster) -> Option<Coverage> {
    let text = feature.text.as_str();
    let hp = find_number(pattern!(r"^{ME} regains (\d+) hit points at the start of"), text)?;
    let stoppers = pattern!(r"takes ([^.]*?), this trait doesn't function").captures(text);
    let stoppers = stoppers.as_ref().map_or("", |found| &found[1]).split([' ', ',']);
    monster.creature().regeneration = Some(Regeneration {
        hp: hp.unsigned_abs(),
        stopped_by: stoppers.filter_map(DamageType::from_name).collect(),
        from_zero: text.contains("dies only if"),
    });
    Some(if pattern!("sunlight|water").is_match(text) {
        Coverage::Flattered
    } else {
        Coverage::Whole
    })
}

fn charge(feature: &Feature, monster: &mut Monster) -> Option<Coverage> {
    let charge = pattern!(
        r"^if {ME} moves at least (\d+) feet straight toward [\w ]+ and then hits it with (?:an?|its) (.+?)(?: attack)? on the same turn, (.*)"
    );
    let found = charge.captures(&feature.text)?;
    let attack = |name: &str| {
        let is_meant = |action: &&Action| {
            action.name.to_lowercase().trim_end_matches('s') == name.trim_end_matches('s')
        };
        monster.entry.creature.actions.iter().find(is_meant).cloned()
    };
    let weapon = attack(&found[2])?.name;
    let Outcome { action: Action { damage, save, effect, .. }, follow_up, mut coverage, .. } =
        Outcome::read(&found[3]);
    match follow_up.map(|name| attack(&name)) {
        Some(Some(attack)) => {
            let name = format!("{} ({})", attack.name, feature.title.name.to_lowercase());
            let (against, follows) = ([Condition::Prone].into(), Some(feature.title.name.clone()));
            action::add(Action { name, time: Timing::Bonus, against, follows, ..attack }, monster);
        }
        Some(None) => coverage = Coverage::Partial,
        None => {}
    }
    monster.creature().riders.push(Rider {
        name: feature.title.name.clone(),
        when: Trigger::Charge(squares(number(&found[1])).try_into().ok()?),
        once_per_turn: true,
        actions: vec![weapon],
        cost: feature.title.cost.clone(),
        damage,
        save,
        effect,
        ..Rider::default()
    });
    Some(coverage)
}

/// Sneak Attack, Martial Advantage and their like.
fn extra_damage(feature: &Feature, monster: &mut Monster) -> Option<Coverage> {
    let text = feature.text.as_str();
    let extra = pattern!(r"(?:deals?|takes) an extra ({DAMAGE})").captures(text)?;
    let when = match text.contains("within 5 feet of an ally") {
        true if text.contains("has advantage") => Trigger::Sneak,
        true => Trigger::AllyAdjacent,
        false if text.contains("surprises a creature") => Trigger::TargetSurprised,
        false => return None,
    };
    monster.creature().riders.push(Rider {
        name: feature.title.name.clone(),
        when,
        once_per_turn: when != Trigger::TargetSurprised,
        damage: damage(&extra[1])?,
        ..Rider::default()
    });
    Some(Coverage::Whole)
}

/// What happens by itself to those who strike the monster, stand near it or see it die.
fn automatic(feature: &Feature, monster: &mut Monster) -> Option<Coverage> {
    let (text, creature) = (feature.text.as_str(), &monster.entry.creature);
    let thorns = pattern!(
        r"a creature that (?:touches {ME} or )?hits (?:it|{ME}) with a melee attack while within (\d+) feet of it takes ({DAMAGES})\.?"
    );
    let aura = pattern!(
        r"^(?:any|each) [\w ]+ that starts its turn within|saving throw: dc \d+, any \w+ that starts its turn in"
    );
    let (time, (action, coverage)) = if let Some(found) = thorns.captures(text) {
        let (range, damage) = (squares(number(&found[1])), damage(&found[2])?);
        let action = Action { range, damage, ..Action::default() };
        (Timing::Thorns, (action, Coverage::whole_if(found[0].len() == text.len())))
    } else if pattern!(r"^(?:when {ME} dies|{ME} explodes when it dies)").is_match(text) {
        (Timing::Death, action::saving_throw(text, creature)?)
    } else if aura.is_match(text) {
        let (action, coverage) = action::saving_throw(text, creature)?;
        let range = action.area.map_or(action.range, |area| area.size.into());
        (Timing::Aura, (Action { range, area: None, targets: None, ..action }, coverage))
    } else if text.starts_with("as a bonus action") {
        (Timing::Bonus, action::boon(text)?)
    } else {
        return None;
    };
    action::add(Action { time, ..action::named(feature, action) }, monster);
    Some(coverage)
}

/// Brave, Sure-Footed and their like.
fn steadiness(feature: &Feature, monster: &mut Monster) -> Option<Coverage> {
    let against = pattern!(
        r"^{ME} has advantage on (?:wisdom \(perception\) checks and on )?(?:strength and dexterity )?saving throws (?:against being|made against effects that would knock it) ((?:{CONDITION}|knocked|and|or|[, ])+)(.*)"
    );
    let found = against.captures(&feature.text)?;
    monster.creature().save_advantage |=
        found[1].split([' ', ',']).filter_map(Condition::from_name).collect();
    Some(Coverage::whole_if(found[2].len() <= 1))
}

fn absorption(feature: &Feature, monster: &mut Monster) -> Option<Coverage> {
    let heals = pattern!(
        r"is subjected to ({TYPE}) damage, it (?:takes no damage and instead )?regains a number of hit points equal to"
    );
    let found = heals.captures(&feature.text)?;
    monster.creature().defenses.absorb.insert(DamageType::from_name(&found[1])?);
    Some(Coverage::Whole)
}
