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
    let readers = [flag, legendary_resistance, regeneration, charge, extra_damage, automatic];
    let read = readers.iter().find_map(|reader| reader(feature, monster));
    read.unwrap_or(if is_weakness(feature) { Coverage::Flattered } else { Coverage::Partial })
}

/// Whether a feature has no bearing on a fight on flat, lit, dry ground, once it has begun.
pub(super) fn is_harmless(feature: &Feature) -> bool {
    let text = feature.text.as_str();
    let only_one_sentence = !text.trim_end_matches('.').contains(". ");
    let already_counted =
        pattern!(r"\(included in (?:the|its) attacks?\)").is_match(text) && only_one_sentence;
    let same_in_each_form = pattern!(r"polymorph|shape-shift").is_match(text)
        && pattern!(r"statistics(?:, other than its [\w ]+,)? are the same|speed changes? noted|except for the speed").is_match(text)
        && !text.contains("mist");
    let outside_a_fight = pattern!(
        r"(?x) ^(?:Amphibious|Water\ Breathing|Hold\ Breath|Limited\ Amphibiousness|Keen\ .*|Echolocation
        |Blind\ Senses|Devil's\ Sight|Ethereal\ Sight|Web\ Sense|Sense\ Magic|Iron\ Scent|Treasure\ Sense
        |Faultless\ Tracker|Divine\ Awareness|Wakeful|Inscrutable|Shielded\ Mind|Labyrinthine\ Recall
        |.*Telepath.*|Speak\ with\ .*|Mimicry|Read\ Thoughts|Heart\ Sight|Detect|Shriek|False\ Appearance
        |.*Camouflage|Illusory\ Appearance|.*Illumination|Spider\ Climb|Web\ Walker|Ice\ Walk|Earth\ Glide
        |Tunneler|Amorphous|Air\ Form|Water\ Form|Swarm|Standing\ Leap|Running\ Leap|Leap|Beast\ of\ Burden
        |Siege\ Monster|Immutable\ Form|.*Rejuvenation|.*Restoration|Elemental\ Demise|Ephemeral
        |Tail\ Spike\ Regrowth|Nightmare\ Haunting|Unusual\ Nature|Constructed\ Nature|Undead\ Nature)$"
    );
    // A familiar name does not excuse a homebrew trait that does harm under it.
    let fights = pattern!(r"<|saving throws? or|attack rolls?|\bac\b").is_match(text);
    already_counted && !text.contains("are magical")
        || same_in_each_form
        || outside_a_fight.is_match(&feature.title.name) && !fights
        || pattern!(r"^[^.]* makes a wisdom \(perception\) check\.?$").is_match(text)
}

fn is_weakness(feature: &Feature) -> bool {
    pattern!(r"Sensitivity|Susceptib|Weakness|Aversion|Fear of|Vulnerab|^Freeze$|^Berserk$")
        .is_match(&feature.title.name)
}

fn flag(feature: &Feature, monster: &mut Monster) -> Option<Coverage> {
    use Coverage::{Partial, Whole};
    let flags = [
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
            action::add(
                Action { name, time: Timing::Bonus, against: [Condition::Prone].into(), ..attack },
                monster,
            );
            // The rules allow it on any prone target, and not only on the one that was charged.
            coverage = coverage.max(Coverage::Flattered);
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
    let extra =
        pattern!(r"deals? an extra ({DAMAGE}).* within 5 feet of an ally").captures(text)?;
    monster.creature().riders.push(Rider {
        name: feature.title.name.clone(),
        when: if text.contains("has advantage") { Trigger::Sneak } else { Trigger::AllyAdjacent },
        once_per_turn: true,
        damage: damage(&extra[1])?,
        ..Rider::default()
    });
    Some(Coverage::Whole)
}

/// What happens by itself to those who strike the monster, stand near it or see it die.
fn automatic(feature: &Feature, monster: &mut Monster) -> Option<Coverage> {
    let text = feature.text.as_str();
    let thorns = pattern!(
        r"a creature that (?:touches {ME} or )?hits (?:it|{ME}) with a melee attack while within (\d+) feet of it takes ({DAMAGES})\.?"
    );
    let (time, (action, coverage)) = if let Some(found) = thorns.captures(text) {
        let action = Action { range: squares(number(&found[1])), damage: damage(&found[2])?, ..Action::default() };
        // The rules spend a reaction on it, so it burns one attacker a round and not each.
        (Timing::Reaction, (action, Coverage::Partial))
    } else if pattern!(r"^(?:when {ME} dies|{ME} explodes when it dies)").is_match(text) {
        (Timing::Death, action::saving_throw(text)?)
    } else if pattern!(r"^(?:any|each) [\w ]+ that starts its turn within|saving throw: dc \d+, any \w+ that starts its turn in").is_match(text) {
        let (action, coverage) = action::saving_throw(text)?;
        let coverage = if action.cost.is_some() { coverage.max(Coverage::Flattered) } else { coverage };
        let range = action.area.map_or(action.range, |area| area.size.into());
        (Timing::Aura, (Action { range, area: None, targets: None, cost: None, ..action }, coverage))
    } else if text.starts_with("as a bonus action") {
        (Timing::Bonus, action::boon(text)?)
    } else {
        return None;
    };
    action::add(Action { time, ..action::named(feature, action) }, monster);
    Some(coverage)
}
