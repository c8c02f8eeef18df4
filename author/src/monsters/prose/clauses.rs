//! The clauses that can follow "Hit:" or a saving throw, in both editions' wording.
//!
//! Every target is taken to be a Medium humanoid that can see and hear, so a clause that asks
//! only for that is simply true.

use std::sync::LazyLock;

use augury_sim::{
    combat::Clock,
    skirmish::{Condition, RepeatSave, Rider, Trigger},
};
use regex_lite::{Captures, Regex};

use super::{
    Coverage,
    outcome::{Outcome, damage},
};
use crate::monsters::text::{compile, count, number, pattern, squares};

/// Gives none if the clause makes no sense where it stands.
type Meaning = fn(&mut Outcome, &Captures) -> Option<()>;

const NOTHING: Meaning = |_, _| Some(());
const ROUNDS_IN_A_MINUTE: i32 = 10;

/// The first that matches is taken.
const CLAUSES: &[(&str, Meaning)] = &[
    // Damage.
    (
        r"(?:{THEY} )?takes ({DAMAGES}) at the (?:start|end) of each of (?:its|{ME}'s) turns|at the start of each of (?:its|{ME}'s) turns, {THEY} takes ({DAMAGES})",
        |o, found| {
            o.effect().as_mut()?.ongoing = damage(&found[0])?;
            Some(())
        },
    ),
    (r"{DAMAGE} if (?:used|wielded) with two hands(?: to make a melee attack)?", NOTHING),
    (r"({DAMAGES}) if {ME} (?:has half of its hit points or fewer|is bloodied)", |o, found| {
        o.action.bloodied_damage = damage(&found[1])?;
        Some(())
    }),
    (r"({DAMAGE}) in melee or ({DAMAGE}) at range", |o, found| {
        (o.action.damage, o.thrown) = (damage(&found[1])?, damage(&found[2]));
        Some(())
    }),
    (r"({DAMAGES}) of the type .*?", |o, found| {
        o.lacks(Coverage::Partial);
        add_damage(o, found)
    }),
    (
        r"(?:(?:{THEY} )?(?:takes?|taking) (?:an extra )?)?({DAMAGES})(?: on a (?:failed save|failure))?(?: \(\w+'s choice\))?",
        add_damage,
    ),
    (
        r"(?:(?:taking )?half as much(?: damage)? on a success(?:ful (?:one|save))?|success: half damage(?: only)?|(?:on a successful save|on a success|if the saving throw is successful), {THEY} takes (?:only )?half (?:the|as much)(?: {TYPE})? damage(?:,? and isn't [\w ]+)?)",
        |o, _| o.action.save.as_mut().map(|save| save.half = true),
    ),
    (
        r"(?:(?:{THEY} must succeed on a dc \d+ constitution saving throw or )?(?:its|the target's) hit point maximum (?:is reduced|decreases) by an amount equal to the damage taken)",
        |o, found| {
            o.action.drains = !found[0].contains("saving throw");
            o.action.drains.then_some(())
        },
    ),
    // Saving throws.
    (
        r"(?:(?:{THEY}|each of those creatures)(?: in (?:that|the) \w+)? )?must (?:succeed on|make on|make) an? dc (\d+) ({ABILITY}) (?:saving throw|save)(?: against [\w ]+?)?",
        |o, found| o.begin_save(&found[2], number(&found[1])),
    ),
    (r"({ABILITY}) saving throw: dc (\d+)[^.]*", |o, found| {
        o.begin_save(&found[1], number(&found[2]))
    }),
    (r"on a (?:failed save|failure)|failure|first failure", |o, _| {
        o.action.save.as_ref().map(drop)
    }),
    (r"it (?:is subjected to the following effect|must make the following saving throw)", NOTHING),
    // Whom it applies to.
    (
        r"if {THEY} is an? [\w ]*creature and {ME} moved (\d+)\+ feet straight toward it immediately before the hit|if {ME} moved (\d+)\+ feet straight toward {THEY} immediately before the hit",
        |o, found| {
            let feet = number(found.get(1).or(found.get(2))?.as_str());
            let when = Trigger::Charge(squares(feet).try_into().ok()?);
            o.charge = Some(Rider {
                name: "Charge".into(),
                when,
                once_per_turn: true,
                ..Rider::default()
            });
            Some(())
        },
    ),
    (
        r"if {THEY} (?:is (?:an? )?(?:(?:medium|large|huge|gargantuan) or smaller ?)?(?:creature|humanoid)?(?: (?:other than|that isn't) [\w ]+)?|can see {ME})",
        NOTHING,
    ),
    // Conditions, and how they end.
    (
        r"(?:{THEY} )?(?:be|becomes?|is|falls?|has the|have the)?(?: ?also)?(?: ?magically)?(?: ?knocked)? ?({CONDITIONS})(?: conditions?)?(?: by webbing| by {ME})?(?: \(escape dc (\d+)\))?(?: from (?:one of (?<limbs>\w+)|(?<all>all|both)) [\w ]+)?(?: if it is an? (?:medium|large|huge) or smaller creature)?(?: (?<lasting>for \d+ \w+|until [\w' -]+))?",
        impose,
    ),
    (r"until (?:this|the) (?:grapple|poison) ends|while {CONDITION}(?: in this way)?", |o, _| {
        o.effect().as_ref().map(drop)
    }),
    (
        r"(?:{THEY} )?(?:can repeat|repeats) the (?:saving throw|save) (?:at the end of|on) each of its turns, ending the (?:effect|\w+ condition|\w+) (?:on itself )?(?:early )?on a success",
        |o, _| {
            let save = o.action.save.as_mut()?;
            save.effect.as_mut()?.repeat_save =
                Some(RepeatSave { ability: save.ability, dc: save.dc });
            Some(())
        },
    ),
    (r"after (\d+) minutes?, it succeeds automatically", |o, found| {
        o.effect().as_mut()?.turns = turns(number(&found[1]), "minute");
        Some(())
    }),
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
            o.once_each = true;
            Some(())
        },
    ),
    (r"{THEY} can't regain hit points", |o, _| {
        o.effect().as_mut().map(|effect| effect.modifiers.no_healing = true)
    }),
    (
        r"if the target is prone, {ME} can make one (?:attack with its (\w+)|(\w+) attack) against it as a bonus action",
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
    // What happens only after the fight, or only to objects.
    (r"(?:be|is) cursed with \w+ lycanthropy|every \d+ hours that elapse[^.]*", NOTHING),
    (
        r"(?:this|the) (?:reduction|curse|poison)[\w' ]* lasts until[^.]*|the disease is cured on a success",
        NOTHING,
    ),
    (
        r"{THEY} dies if (?:the disease|this effect|this attack) reduces its hit point maximum to 0",
        NOTHING,
    ),
    (
        r"a humanoid slain [^.]* rises[^.]*|if the target is killed by this damage, it is absorbed[^.]*",
        NOTHING,
    ),
    (
        r"(?:if the target is a )?flammable objects? that[^.]*|the explosion ignites flammable objects[^.]*",
        NOTHING,
    ),
    (
        r"being underwater doesn't grant resistance[^.]*|[^.]* magically returns to [^.]* hand[^.]*",
        NOTHING,
    ),
    (r"{ME} can't take this action again until the start of its next turn", NOTHING),
];

/// Reads the clause at the start of `text` into the outcome, and gives what follows it.
pub(super) fn apply<'a>(text: &'a str, outcome: &mut Outcome) -> Option<&'a str> {
    // A clause must run to a boundary, so that "10 damage if ..." is not read as "10 damage".
    static PATTERNS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
        let anchored = |clause| format!(r"^(?:{clause})(?<boundary>$|[,.;:]| and | or | plus )");
        CLAUSES.iter().map(|(clause, _)| compile(&anchored(clause))).collect()
    });
    let mut clauses = PATTERNS.iter().zip(CLAUSES);
    let (found, meaning) =
        clauses.find_map(|(pattern, (_, meaning))| Some((pattern.captures(text)?, meaning)))?;
    meaning(outcome, &found)?;
    Some(&text[found.name("boundary")?.start()..])
}

fn add_damage(outcome: &mut Outcome, found: &Captures) -> Option<()> {
    outcome.damage().0.append(&mut damage(&found[1])?.0);
    Some(())
}

fn impose(outcome: &mut Outcome, found: &Captures) -> Option<()> {
    let limbs = found.name("limbs").and_then(|limbs| count(limbs.as_str()));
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
