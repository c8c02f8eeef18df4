//! The fifth edition's System Reference Document: classes, spells and a bestiary, all read from
//! `public/content/srd`, and the XP difficulty of an encounter.

mod bestiary;
mod character;
mod class;
mod omission;
mod party;
mod spell;
mod template;
mod xp;

use serde::de::DeserializeOwned;

pub use bestiary::{InFight, add_monster, bestiary, find_monster, search};
pub use character::{Abilities, Character, Weapon};
pub use class::{Class, classes};
pub use omission::{ASSUMPTIONS, Omission, omissions};
pub use party::{has_heroes, load_party, party_problems, replace_heroes};
pub use spell::{Caster, Spell, is_utility_spell, spells};
pub use xp::{XpDifficulty, challenge_xp};

/// What the SRD's licence asks to be shown wherever its material is.
pub const ATTRIBUTION: &str = include_str!("../../../public/content/srd/ATTRIBUTION.txt");

/// The modifier of an ability score.
pub fn modifier(score: i32) -> i32 {
    score.div_euclid(2) - 5
}

/// The name and text of a file in `public/content/srd`.
macro_rules! shipped {
    ($($path:expr),+) => {
        (concat!($($path),+), include_str!(concat!("../../../public/content/srd/", $($path),+)))
    };
}
use shipped;

/// This content is compiled in and every line of it is tested, so a fault is a bug.
fn load<T: DeserializeOwned>((file, text): (&str, &str)) -> T {
    crate::read(file, text).map_or_else(|faults| panic!("{faults}"), |(content, _)| content)
}
