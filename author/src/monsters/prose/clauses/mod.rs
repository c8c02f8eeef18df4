//! The clauses that can follow "Hit:" or a saving throw, in both editions' wording.
//!
//! Every target is taken to be a Medium humanoid that can see and hear, so a clause that asks
//! only for that is simply true.

mod conditions;
mod harm;

use std::sync::LazyLock;

use augury_sim::skirmish::{Rider, Trigger};
use regex_lite::{Captures, Regex};

use super::outcome::Outcome;
use crate::monsters::text::{compile, number, squares};

/// A pattern, and what it adds to the outcome. That gives none if it makes no sense where it stands.
type Clause = (&'static str, Meaning);
type Meaning = fn(&mut Outcome, &Captures) -> Option<()>;

const NOTHING: Meaning = |_, _| Some(());

const CIRCUMSTANCES: &[Clause] = &[
    (r"first failure", NOTHING),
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
    // What happens only after the fight, or only to objects.
    (
        r"(?:be|is) cursed with \w+ lycanthropy|(?:its|the target's) hit point maximum decreases by [^.]* every \d+ hours[^.]*|every \d+ hours that elapse[^.]*",
        NOTHING,
    ),
    (
        r"(?:this|the) (?:reduction|curse|poison)[\w' ]* lasts until[^.]*|the disease is cured on a success",
        NOTHING,
    ),
    (
        r"{THEY} dies if (?:the disease|this effect|this attack) reduces its hit point maximum to 0|if the (?:curse reduces the )?target's hit point maximum (?:drops )?to 0[^.]*",
        NOTHING,
    ),
    (
        r"a humanoid slain [^.]* rises[^.]*|{ME} can have no more than \w+ \w+ under its control[^.]*|if the target is killed by this damage, it is absorbed[^.]*",
        NOTHING,
    ),
    (
        r"(?:if the target is a )?flammable objects? that[^.]*|the explosion ignites flammable objects[^.]*",
        NOTHING,
    ),
    (
        r"emptying a vial of holy water[^.]*|being underwater doesn't grant resistance[^.]*|[^.]* magically returns to [^.]* hand[^.]*",
        NOTHING,
    ),
    (r"{ME} can't take this action again until the start of its next turn", NOTHING),
];

/// Reads the clause at the start of `text` into the outcome, and gives what follows it. The first
/// that matches is taken.
pub(super) fn apply<'a>(text: &'a str, outcome: &mut Outcome) -> Option<&'a str> {
    static CLAUSES: LazyLock<Vec<(Regex, Meaning)>> = LazyLock::new(|| {
        // A clause must run to a boundary, so that "10 damage if ..." is not read as "10 damage".
        let anchored = |clause| format!(r"^(?:{clause})(?<boundary>$|[,.;:]| and | or | plus )");
        let clauses = [harm::CLAUSES, conditions::CLAUSES, CIRCUMSTANCES].concat();
        clauses.into_iter().map(|(clause, meaning)| (compile(&anchored(clause)), meaning)).collect()
    });
    let mut clauses = CLAUSES.iter();
    let (found, meaning) =
        clauses.find_map(|(pattern, meaning)| Some((pattern.captures(text)?, meaning)))?;
    meaning(outcome, &found)?;
    Some(&text[found.name("boundary")?.start()..])
}
