//! Which face a combatant wears.

/// A drawn face, and the words in a name that call for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Portrait {
    /// What an encounter's `figure` says to choose it.
    pub name: &'static str,
    words: &'static str,
    pub(super) svg: &'static str,
}

macro_rules! portrait {
    ($name:literal, $words:literal) => {
        Portrait {
            name: $name,
            words: $words,
            svg: include_str!(concat!("portraits/", $name, ".svg")),
        }
    };
}

const ANY_HERO: Portrait = portrait!("guard", "soldier sentry watch warden spearman militia");
const ANY_MONSTER: Portrait = portrait!("horror", "shadow mimic aboleth");

impl Portrait {
    /// What a creature is comes before what it does, so a "Skeleton Archer" is a skeleton.
    pub const ALL: &[Self] = &[
        portrait!("skeleton", "lich skull bone"),
        portrait!("zombie", "ghoul ghast mummy wight drowned"),
        portrait!("ghost", "specter spectre wraith banshee wisp spirit"),
        portrait!("goblin-archer", ""),
        portrait!("goblin", "hobgoblin"),
        portrait!("orc", "bugbear"),
        portrait!("dragon", "wyrmling wyvern drake wyrm hydra"),
        portrait!("wolf", "worg werewolf hound dog mastiff gnoll hyena jackal"),
        portrait!("bear", "boar ape lion tiger panther"),
        portrait!("rat", "wererat bat weasel"),
        portrait!("spider", "scorpion ettercap beetle centipede broodmother spiderling"),
        portrait!("lizard", "kobold lizardfolk snake basilisk crocodile frog toad"),
        portrait!("bird", "owlbear owl eagle harpy griffon hawk raven vulture"),
        portrait!("ooze", "slime jelly pudding cube"),
        portrait!("elemental", "mephit magmin salamander"),
        portrait!("golem", "gargoyle armor statue"),
        portrait!("fiend", "demon devil imp quasit vampire minotaur"),
        portrait!("ogre", "giant troll ettin cyclops"),
        portrait!("fighter", "knight veteran warrior champion gladiator"),
        portrait!("paladin", "templar"),
        portrait!("rogue", "thief assassin spy"),
        portrait!("wizard", "mage archmage"),
        portrait!("cleric", "priest acolyte healer"),
        portrait!("ranger", "archer scout hunter"),
        portrait!("barbarian", "berserker"),
        portrait!("bard", "noble"),
        portrait!("druid", "shaman dryad"),
        portrait!("monk", ""),
        portrait!("sorcerer", ""),
        portrait!("warlock", "cultist cult necromancer witch hag"),
        portrait!("bandit", "thug pirate raider slinger"),
        ANY_HERO,
        ANY_MONSTER,
    ];

    /// The portrait that `figure` asks for, else one that suits `name`, else a plain one.
    pub fn choose(figure: Option<&str>, name: &str, hero: bool) -> Self {
        let suited = figure.into_iter().chain([name]).find_map(Self::suiting);
        suited.unwrap_or(if hero { ANY_HERO } else { ANY_MONSTER })
    }

    fn suiting(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        let says = |word| text.split(|c: char| !c.is_ascii_alphabetic()).any(|said| said == word);
        Self::ALL.iter().copied().find(|portrait| {
            portrait.name.split('-').all(says) || portrait.words.split_whitespace().any(says)
        })
    }
}
