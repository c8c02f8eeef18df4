//! The few words of a multiattack that carry its meaning.

use augury_sim::{
    dice::Formula,
    skirmish::{Action, Timing},
};

use crate::monsters::text::{count, pattern};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Word {
    Count(u8),
    Action(usize),
    Or,
    Melee,
    Ranged,
    Twice,
    /// Most likely the name of an attack that the monster does not have.
    Unknown,
}

/// Words that can stand between those that matter without changing the meaning.
const FILLER: &str = "a also alternatively an and any attack attacks available b can combination \
    different drawn each either form has he her his humanoid hybrid if in it its like make makes \
    of once only she strike strikes the then to use uses using weapon weapons which with be bear";

pub(super) struct Words {
    pub meant: Vec<Word>,
    /// All the other words are known not to matter.
    pub understood: bool,
}

impl Words {
    pub fn read(text: &str, actions: &[Action]) -> Self {
        let text = pattern!(r"\([^)]*\)|'s").replace_all(text, "");
        let plain: Vec<_> =
            text.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()).collect();
        let (mut words, mut understood, mut at) = (Vec::new(), true, 0);
        while let Some(&word) = plain.get(at) {
            if let Some((action, length)) = action_at(actions, &plain[at..]) {
                words.push(Word::Action(action));
                at += length;
                continue;
            }
            at += 1;
            let meant = match word {
                "or" => Word::Or,
                "melee" => Word::Melee,
                "ranged" => Word::Ranged,
                "twice" => Word::Twice,
                _ if FILLER.split(' ').any(|known| known == word) => continue,
                _ => count(word).map_or(Word::Unknown, Word::Count),
            };
            understood &= meant != Word::Unknown;
            match word.parse::<Formula>() {
                Ok(dice) if meant == Word::Unknown => words.push(Word::Count(dice.mean() as u8)),
                // Just before a name, it only describes it.
                _ if meant == Word::Unknown && action_at(actions, &plain[at..]).is_some() => {}
                _ => words.push(meant),
            }
        }
        Self { meant: words, understood }
    }
}

/// The action with the longest name that `words` begin with, in the singular or the plural.
fn action_at(actions: &[Action], words: &[&str]) -> Option<(usize, usize)> {
    let named = parts(actions).filter_map(|(index, action)| {
        let name = action.name.to_lowercase().replace("'s", "");
        let name: Vec<_> =
            name.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()).collect();
        let alike = |(a, b): (&&str, &&str)| a.trim_end_matches('s') == b.trim_end_matches('s');
        let fits =
            !name.is_empty() && name.len() <= words.len() && name.iter().zip(words).all(alike);
        fits.then_some((index, name.len()))
    });
    named.max_by_key(|&(_, length)| length)
}

/// The actions that another can be made of.
pub(super) fn parts(actions: &[Action]) -> impl Iterator<Item = (usize, &Action)> {
    let actions = actions.iter().enumerate();
    actions.filter(|(_, action)| {
        action.multiattack.is_empty() && matches!(action.time, Timing::Action | Timing::Free)
    })
}

pub(super) fn named(words: &[Word]) -> impl Iterator<Item = usize> {
    words.iter().filter_map(|word| match *word {
        Word::Action(index) => Some(index),
        _ => None,
    })
}
