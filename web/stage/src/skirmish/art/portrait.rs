//! Which face a combatant wears.

use augury_sim::content::{Figure, SKIRMISH_FIGURES};

/// A drawn face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Portrait {
    /// What an encounter's `figure` says to choose it.
    pub name: &'static str,
    pub(super) svg: &'static str,
}

macro_rules! portrait {
    ($name:literal) => {
        Portrait { name: $name, svg: include_str!(concat!("portraits/", $name, ".svg")) }
    };
}

const ANY_HERO: Portrait = portrait!("guard");
const ANY_MONSTER: Portrait = portrait!("horror");

impl Portrait {
    pub const ALL: &[Self; SKIRMISH_FIGURES.len()] = &[
        portrait!("skeleton"),
        portrait!("zombie"),
        portrait!("ghost"),
        portrait!("goblin-archer"),
        portrait!("goblin"),
        portrait!("orc"),
        portrait!("dragon"),
        portrait!("wolf"),
        portrait!("bear"),
        portrait!("rat"),
        portrait!("spider"),
        portrait!("lizard"),
        portrait!("bird"),
        portrait!("ooze"),
        portrait!("elemental"),
        portrait!("golem"),
        portrait!("fiend"),
        portrait!("troll"),
        portrait!("ogre"),
        portrait!("fighter"),
        portrait!("paladin"),
        portrait!("rogue"),
        portrait!("wizard"),
        portrait!("cleric"),
        portrait!("ranger"),
        portrait!("barbarian"),
        portrait!("bard"),
        portrait!("druid"),
        portrait!("monk"),
        portrait!("sorcerer"),
        portrait!("warlock"),
        portrait!("bandit"),
        ANY_HERO,
        ANY_MONSTER,
    ];

    /// The portrait that `figure` asks for, else one that suits `name`, else a plain one.
    pub fn choose(figure: Option<&str>, name: &str, hero: bool) -> Self {
        let suited = figure.into_iter().chain([name]).find_map(Figure::for_skirmish);
        let drawn = suited.and_then(|figure| Self::ALL.iter().find(|one| one.name == figure.name));
        drawn.copied().unwrap_or(if hero { ANY_HERO } else { ANY_MONSTER })
    }
}
