//! Clauses that impose a condition, and say how it ends.

use augury_sim::{
    combat::Clock,
    skirmish::{Condition, Effect, RepeatSave},
};
use regex_lite::Captures;

use super::{Clause, NOTHING};
use crate::monsters::{
    prose::{Coverage, outcome::Outcome},
    text::{count, number, pattern},
};

const ROUNDS_IN_A_MINUTE: i32 = 10;

pub(super) const CLAUSES: &[Clause] = &[
    (
        r"{THEY} (?:magically )?begins to turn to stone and is restrained\. {THEY} must repeat the saving throw at the end of its next turn\. on a success, the effect ends[^.]*\. on a failure, {THEY} is petrified[^.]*|first failure:? {THEY} has the restrained condition[^.]* repeats the save at the end of its next turn[^.]*\. second failure:? {THEY} has the petrified condition[^.]*",
        |o, _| {
            let save = o.action.save.as_mut()?;
            save.effect = Some(Effect {
                conditions: [Condition::Restrained].into(),
                repeat_save: Some(RepeatSave { ability: save.ability, dc: save.dc }),
                worsens: [Condition::Petrified].into(),
                ..Effect::default()
            });
            Some(())
        },
    ),
    (
        r"{THEY} can't (?:use|take) reactions[,;] its speed is halved[,;] and it can't make more than one attack on its turn\. in addition, {THEY} can \w+ either an action or a bonus action on its turn, (?:but )?not both",
        |o, _| {
            o.effect().get_or_insert_default().modifiers.slowed = true;
            Some(())
        },
    ),
    (
        r"(?:if the poison damage reduces the target to 0 hit points, the target|a creature reduced to 0 hit points by [\w ]+) is stable but poisoned for 1 hour, even after regaining hit points, and (?:is )?paralyzed while poisoned in this way",
        |o, _| {
            let conditions = [Condition::Paralyzed, Condition::Poisoned].into();
            o.action.on_down = Some(Effect { conditions, ..Effect::default() });
            Some(())
        },
    ),
    (
        r"if the (?:saving throw fails|save fails|target fails the saving throw) by 5 or more, {THEY} (?:is also|falls|is instead poisoned for [^.]* and) ({CONDITION})(?: while poisoned in this way| for the same duration)?",
        |o, found| {
            o.action.save.as_mut()?.by_five.insert(Condition::from_name(&found[1])?);
            Some(())
        },
    ),
    (
        r"(?:if the target is a creature or a flammable object, )?it ignites\. until [\w ]+ takes an action to douse the fire",
        |o, _| {
            // Putting it out takes an action and cannot fail.
            *o.effect() =
                Some(Effect { name: "Burning".into(), escape_dc: Some(-10), ..Effect::default() });
            Some(())
        },
    ),
    (
        r"the (?:effect ends if the webbing is destroyed|webbing (?:has|can also be attacked))[^.]*",
        |o, _| {
            o.lacks(Coverage::Flattered);
            Some(())
        },
    ),
    (
        r"{THEY} is grappled \(escape dc (\d+)\) if {ME} isn't already \w+ing a creature",
        |o, found| {
            // By the book it may still hit others meanwhile, without holding them.
            o.lacks(Coverage::Partial);
            o.action.holds = Some(1);
            let effect = o.effect().get_or_insert_default();
            effect.conditions.insert(Condition::Grappled);
            effect.escape_dc = Some(number(&found[1]));
            Some(())
        },
    ),
    (
        r"(?:{THEY} )?(?:be|becomes?|is|falls?|has the|have the)?(?: ?also)?(?: ?magically)?(?: ?knocked)? ?({CONDITIONS})(?: conditions?)?(?: by webbing| by {ME})?(?: \(escape dc (\d+)\))?(?: from (?:one of (?<limbs>\w+)|(?<all>all|both)) [\w ]+)?(?: if it is an? (?:medium|large|huge) or smaller creature(?: and {ME} doesn't have (?<others>\w+) other creatures grappled)?)?(?: (?<lasting>for \d+ \w+|until [\w' -]+))?",
        impose,
    ),
    (
        r"until (?:this|the) (?:grapple|poison) ends|until the disease is cured|while {CONDITION}(?: in this way)?",
        |o, _| o.effect().as_ref().map(drop),
    ),
    (
        r"(?:{THEY} )?(?:can repeat|repeats) the (?:saving throw|save) (?:at the end of|on) each of its turns(?<harder>, with disadvantage [^,]*)?, ending the (?:effect|\w+ condition|\w+) (?:on itself )?(?:early )?(?:on a success|with a successful save)",
        |o, found| {
            o.lacks(Coverage::whole_if(found.name("harder").is_none()));
            let save = o.action.save.as_mut()?;
            save.effect.as_mut()?.repeat_save =
                Some(RepeatSave { ability: save.ability, dc: save.dc });
            Some(())
        },
    ),
    (
        r"(?:after|these effects last for) (\d+) minutes?(?:, it succeeds automatically)?",
        |o, found| {
            o.effect().as_mut()?.turns = turns(number(&found[1]), "minute");
            Some(())
        },
    ),
    (
        r"as an action, {THEY} can make a dc (\d+) (?:strength|dexterity)(?: \(\w+\))? check, [\w ]+ on a success",
        |o, found| o.effect().as_mut().map(|effect| effect.escape_dc = Some(number(&found[1]))),
    ),
    (
        r"(?:this effect ends for a creature|{THEY} wakes up) if (?:it|the creature) takes damage or [\w ]+ (?:wake it|awake)",
        |o, _| o.effect().as_mut().map(|effect| effect.ends_on_damage = true),
    ),
    (
        r"(?:{THEY} )?(?:also )?has disadvantage on (?:ability checks and )?attack rolls(?: and ability checks)?",
        |o, _| o.effect().as_mut().map(|effect| effect.modifiers.disadvantage = true),
    ),
    (
        r"(?:if [^.]*(?:is successful|succeeds|successfully saves)[^.]*|a target that succeeds on the saving throw|on a successful saving throw, {THEY}|success: {THEY}) is immune to [^.]* 24 hours",
        |o, _| {
            o.action.save.as_mut()?.once = true;
            Some(())
        },
    ),
    (r"be cursed with mummy rot|contract a disease", |o, _| {
        o.effect().get_or_insert_default();
        Some(())
    }),
    (r"{THEY} can't regain hit points except by magical means", NOTHING),
    (r"{THEY} can't regain hit points", |o, _| {
        o.effect().as_mut().map(|effect| effect.modifiers.no_healing = true)
    }),
    (
        r"if the target is prone, {ME} can make (?:one|another) (?:attack with its (\w+)|(\w+) attack) against it as a bonus action",
        |o, found| {
            o.follow_up = Some(found.get(1).or(found.get(2))?.as_str().to_owned());
            Some(())
        },
    ),
    // Limits on a grapple.
    (
        r"{ME} can't [\w ]+ (?:another target|other targets)|{ME} has (\w+) \w+, each of which can grapple (?:only )?one target",
        |o, found| {
            o.action.holds = found.get(1).map_or(Some(1), |limbs| count(limbs.as_str()));
            o.action.holds.map(drop)
        },
    ),
];

fn impose(outcome: &mut Outcome, found: &Captures) -> Option<()> {
    let limbs =
        found.name("limbs").or(found.name("others")).and_then(|limbs| count(limbs.as_str()));
    outcome.action.holds = limbs.or(found.name("all").map(|_| 1)).or(outcome.action.holds);
    let lasting = found.name("lasting").map(|words| duration(words.as_str()));
    if lasting == Some(None) {
        outcome.lacks(Coverage::Partial);
    }
    let effect = outcome.effect().get_or_insert_default();
    let words = found[1].split([' ', ',']);
    effect.conditions |= words.filter_map(Condition::from_name).collect();
    effect.escape_dc = found.get(2).map(|dc| number(dc.as_str())).or(effect.escape_dc);
    if let Some(Some((Some(turns), clock))) = lasting {
        (effect.turns, effect.clock) = (Some(turns), clock);
    }
    Some(())
}

/// None if it is not understood. No turns means the rest of the fight.
fn duration(words: &str) -> Option<(Option<u16>, Clock)> {
    if let Some(span) = pattern!(r"^for (\d+) (round|minute|hour|day)").captures(words) {
        return Some((turns(number(&span[1]), &span[2]), Clock::BearerTurnEnd));
    }
    if let Some(turn) = pattern!(r"^until the (start|end) of (.+?) (?:next )?turn$").captures(words)
    {
        let clock = match (&turn[1], pattern!(r"^(?:its|their|{THEY}'s)$").is_match(&turn[2])) {
            (_, true) => Clock::BearerTurnEnd,
            ("start", false) => Clock::SourceTurnStart,
            (_, false) => Clock::SourceTurnEnd,
        };
        return Some((Some(1), clock));
    }
    let lasts = pattern!(
        r"^until (?:(?:this|the) grapple ends|the disease is cured|magic such as|freed by)"
    );
    lasts.is_match(words).then_some((None, Clock::BearerTurnEnd))
}

fn turns(count: i32, unit: &str) -> Option<u16> {
    match unit {
        "round" => count.try_into().ok(),
        "minute" => count.saturating_mul(ROUNDS_IN_A_MINUTE).try_into().ok(),
        _ => None,
    }
}
