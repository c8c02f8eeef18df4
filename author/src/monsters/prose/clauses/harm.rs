//! Clauses of damage, and the saving throws against it.

use regex_lite::Captures;

use super::{Clause, NOTHING};
use crate::monsters::{
    prose::{
        Coverage,
        outcome::{Outcome, damage},
    },
    text::{number, squares},
};

pub(super) const CLAUSES: &[Clause] = &[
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
        r"(?:(?:its|the target's) hit point maximum (?:is reduced|decreases)|have its hit point maximum reduced) by an amount equal to the damage taken",
        |o, _| {
            match &mut o.action.save {
                Some(save) if save.damage.is_empty() => save.drains = true,
                Some(_) => return None,
                None => o.action.drains = true,
            }
            Some(())
        },
    ),
    (
        r"(?:{THEY} )?(?:be|is) pushed (?:up to )?(\d+) feet(?: straight)? away(?: from {ME})?",
        |o, found| {
            o.action.save.as_mut()?.push = squares(number(&found[1])).try_into().ok()?;
            Some(())
        },
    ),
    (r"{ME} can then (?:fly|move) up to half its (?:\w+ )?speed", |o, _| {
        o.moves_after = true;
        Some(())
    }),
    // Saving throws.
    (
        r"(?:(?:{THEY}|each of those creatures)(?: in (?:that|the) \w+)? )?must (?:succeed on|make on|make) an? dc (\d+) ({ABILITY}) (?:saving throw|save)(?: against [\w ]+?)?",
        |o, found| o.begin_save(&found[2], number(&found[1])),
    ),
    (r"({ABILITY}) saving throw: dc (\d+)[^.]*", |o, found| {
        o.begin_save(&found[1], number(&found[2]))
    }),
    (r"on a (?:failed save|failure)|failure", |o, _| o.action.save.as_ref().map(drop)),
    (r"it (?:is subjected to the following effect|must make the following saving throw)", NOTHING),
];

fn add_damage(outcome: &mut Outcome, found: &Captures) -> Option<()> {
    outcome.damage().0.append(&mut damage(&found[1])?.0);
    Some(())
}
