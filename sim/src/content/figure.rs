//! The words that a combatant's `figure` may say. The pages hold a drawing for each figure, and
//! `check` warns of a word that chooses none.

/// A drawing's name, and the other words that call for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub name: &'static str,
    synonyms: &'static str,
}

pub const DUEL_FIGURES: [Figure; 13] = [
    Figure::new("cartographer", "walker ranger"),
    Figure::new("bandit", "thief rogue raider"),
    Figure::new("warden", "knight guard fighter soldier"),
    Figure::new("revenant", "skeleton wight zombie"),
    Figure::new("wolf", "hound dog fox"),
    Figure::new("bear", ""),
    Figure::new("boar", "hog rat"),
    Figure::new("wraith", "ghost shade spirit"),
    Figure::new("witch", "hag mage wizard"),
    Figure::new("golem", "giant ogre troll"),
    Figure::new("spider", ""),
    Figure::new("crow", "raven hawk bird"),
    Figure::new("serpent", "snake wyrm dragon drake"),
];

/// What a creature is comes before what it does, so a "Skeleton Archer" is a skeleton.
pub const SKIRMISH_FIGURES: [Figure; 34] = [
    Figure::new("skeleton", "lich skull bone"),
    Figure::new("zombie", "ghoul ghast mummy wight drowned"),
    Figure::new("ghost", "specter spectre wraith banshee wisp spirit"),
    Figure::new("goblin-archer", ""),
    Figure::new("goblin", "hobgoblin"),
    Figure::new("orc", "bugbear"),
    Figure::new("dragon", "wyrmling wyvern drake wyrm hydra"),
    Figure::new("wolf", "worg werewolf hound dog mastiff gnoll hyena jackal"),
    Figure::new("bear", "boar ape lion tiger panther"),
    Figure::new("rat", "wererat bat weasel"),
    Figure::new("spider", "scorpion ettercap beetle centipede broodmother spiderling"),
    Figure::new("lizard", "kobold lizardfolk snake basilisk crocodile frog toad"),
    Figure::new("bird", "owlbear owl eagle harpy griffon hawk raven vulture"),
    Figure::new("ooze", "slime jelly pudding cube"),
    Figure::new("elemental", "mephit magmin salamander"),
    Figure::new("golem", "gargoyle armor statue"),
    Figure::new("fiend", "demon devil imp quasit vampire minotaur"),
    Figure::new("troll", ""),
    Figure::new("ogre", "giant ettin cyclops"),
    Figure::new("fighter", "knight veteran warrior champion gladiator"),
    Figure::new("paladin", "templar"),
    Figure::new("rogue", "thief assassin spy"),
    Figure::new("wizard", "mage archmage"),
    Figure::new("cleric", "priest acolyte healer"),
    Figure::new("ranger", "archer scout hunter"),
    Figure::new("barbarian", "berserker"),
    Figure::new("bard", "noble"),
    Figure::new("druid", "shaman dryad"),
    Figure::new("monk", ""),
    Figure::new("sorcerer", ""),
    Figure::new("warlock", "cultist cult necromancer witch hag"),
    Figure::new("bandit", "thug pirate raider slinger"),
    Figure::new("guard", "soldier sentry watch warden spearman militia"),
    Figure::new("horror", "shadow mimic aboleth"),
];

impl Figure {
    const fn new(name: &'static str, synonyms: &'static str) -> Self {
        Self { name, synonyms }
    }

    /// The duel's figure for the first word of `text` that has one.
    pub fn for_duel(text: &str) -> Option<Self> {
        text.to_ascii_lowercase().split([' ', '-']).find_map(|said| {
            DUEL_FIGURES.into_iter().find(|figure| figure.words().any(|word| word == said))
        })
    }

    /// The first of the skirmish's figures that `text` calls for.
    pub fn for_skirmish(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        let says = |word| text.split(|c: char| !c.is_ascii_alphabetic()).any(|said| said == word);
        SKIRMISH_FIGURES.into_iter().find(|figure| {
            figure.name.split('-').all(says) || figure.synonyms.split_whitespace().any(says)
        })
    }

    /// Its name, and then its synonyms.
    pub fn words(self) -> impl Iterator<Item = &'static str> {
        [self.name].into_iter().chain(self.synonyms.split_whitespace())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_figure_is_chosen_by_its_own_name() {
        assert!(DUEL_FIGURES.iter().all(|&one| Figure::for_duel(one.name) == Some(one)));
        assert!(SKIRMISH_FIGURES.iter().all(|&one| Figure::for_skirmish(one.name) == Some(one)));
    }
}
