//! Actions that are made of a monster's other actions: multiattacks, and most legendary actions.

use augury_sim::skirmish::{Action, Repeat, Rider, Timing};

use super::{
    Coverage, Feature, Monster,
    action::{self, THROWN},
    words::{Word, Words, named, parts},
};
use crate::monsters::text::pattern;

/// More ways to attack than this add nothing that tactics would choose.
const MOST_ROUTINES: usize = 6;

/// One way to spend the action: an index among the monster's actions for each attack.
type Routine = Vec<usize>;

struct Reader<'a> {
    actions: &'a [Action],
    routines: Vec<Routine>,
    understood: bool,
}

pub(super) fn read(feature: &Feature, monster: &mut Monster) -> Coverage {
    if follow_up(feature, monster).is_some() {
        return Coverage::Whole;
    }
    let actions = &monster.entry.creature.actions;
    let mut reader = Reader { actions, routines: Vec::new(), understood: true };
    feature.text.split(". ").for_each(|sentence| reader.sentence(sentence));
    let Reader { mut routines, understood, .. } = reader;
    // What is free, such as a frightful presence, is used anyway.
    routines
        .iter_mut()
        .for_each(|routine| routine.retain(|&part| actions[part].time != Timing::Free));
    let mut distinct: Vec<Routine> = Vec::new();
    for routine in routines.into_iter().filter(|routine| !routine.is_empty()) {
        if !distinct.contains(&routine) && distinct.len() < MOST_ROUTINES {
            distinct.push(routine);
        }
    }
    let made: Vec<_> = distinct
        .iter()
        .map(|routine| {
            let parts = routine.chunk_by(|a, b| a == b).map(|same| Repeat {
                action: actions[same[0]].name.clone(),
                count: same.len().try_into().unwrap_or(u8::MAX),
            });
            let mut made = action::named(
                feature,
                Action { multiattack: parts.collect(), ..Action::default() },
            );
            if let Some(&odd) = routine.iter().find(|part| !distinct[0].contains(part)) {
                made.name = format!("{}: {}", made.name, actions[odd].name);
            }
            made
        })
        .collect();
    let coverage = Coverage::whole_if(understood && !made.is_empty());
    made.into_iter().for_each(|made| action::add(made, monster));
    coverage
}

/// One attack that earns another by hitting: a rider notes the hit, and a free action follows it.
fn follow_up(feature: &Feature, monster: &mut Monster) -> Option<()> {
    let wording = pattern!(
        r"^{ME} makes one ([^.]*)\. if that attack hits, {ME} can make one ([^.]*) against the same target\.?$"
    );
    let found = wording.captures(&feature.text)?;
    let actions = &monster.entry.creature.actions;
    let attack =
        |text| named(&Words::read(text, actions).meant).next().map(|at| actions[at].clone());
    let (first, second) = (attack(&found[1])?, attack(&found[2])?);
    let name = feature.title.name.clone();
    let rider = Rider {
        name: name.clone(),
        actions: vec![first.name],
        once_per_turn: true,
        ..Rider::default()
    };
    monster.creature().riders.push(rider);
    let second = Action {
        name: format!("{} (follow-up)", second.name),
        time: Timing::Free,
        follows: Some(name),
        ..second
    };
    action::add(second, monster);
    Some(())
}

impl Reader<'_> {
    fn words(&self, text: &str) -> (Vec<Word>, bool) {
        let Words { meant, understood } = Words::read(text, self.actions);
        (meant, understood)
    }

    fn sentence(&mut self, sentence: &str) {
        if sentence.contains("can't take this action again") {
            return;
        }
        // The part is skipped when there is nobody for it, which is all that this asks.
        let sentence = &*pattern!(r"^if {ME} is grappling a creature, ").replace(sentence, "");
        let swap = pattern!(r"^(.*?),? (?:each of which it can replace|(?:and )?(?:it )?can replace) ?(.*?) with (.*)")
            .captures(sentence)
            .filter(|found| pattern!("makes").is_match(&found[1]));
        if let Some(found) = swap {
            self.sentence(&found[1]);
            return self.replace(if found[2].is_empty() { "any" } else { &found[2] }, &found[3]);
        }
        if let Some(found) = pattern!(r"can replace (.*?) with (.*)").captures(sentence) {
            return self.replace(&found[1], &found[2]);
        }
        if let Some(found) =
            pattern!(r"^(.*?)can (?:make|use) (.*) (?:in place|instead) of (.*)").captures(sentence)
        {
            // "When its fire breath is available, it can use the breath ..."
            let is_named =
                self.words(&found[2]).0.iter().any(|word| matches!(word, Word::Action(_)));
            return self.replace(&found[3], if is_named { &found[2] } else { &found[1] });
        }
        let conditional = pattern!(r"^(?:if|when|while|immediately)\b").is_match(sentence)
            && !sentence.contains("drawn");
        let verb = pattern!(r"\b(?:makes?|uses?|can attack)\b").find(sentence);
        let Some(verb) = verb.filter(|_| !conditional && !sentence.contains("can't")) else {
            self.understood = false;
            return;
        };
        let (before, after) = sentence.split_at(verb.start());
        let (words, understood) = self.words(after);
        // Each form of a shapechanger may be a stat block of its own, which lacks the others' attacks.
        let understood = understood || pattern!(r"\bform\b|only one of which").is_match(sentence);
        self.understood &= understood && !pattern!(r"moves|teleports|flies").is_match(before);
        if pattern!(r"version|casts?\b|against|\bif (?:that|the|it has)").is_match(after) {
            self.understood = false;
        }
        let ways = if after.contains("only one of which") {
            self.at_most_one(&words)
        } else {
            self.ways(&words, sentence)
        };
        if self.routines.is_empty()
            || pattern!(r"^(?:or|alternatively|in \w+ form)\b").is_match(before)
        {
            self.routines.extend(ways);
        } else if !ways.is_empty() {
            let joined = |first: &Routine| {
                ways.iter().map(|more| [&first[..], more].concat()).collect::<Vec<_>>()
            };
            self.routines = self.routines.iter().flat_map(joined).take(MOST_ROUTINES).collect();
        }
    }

    /// Attacks that can be made at will, the most damaging first.
    fn best(&self, ranged: bool) -> Vec<usize> {
        let attacks = parts(self.actions)
            .filter(|(_, a)| a.to_hit.is_some() && a.cost.is_none() && a.is_ranged() == ranged);
        let mut attacks: Vec<_> = attacks.map(|(index, _)| index).collect();
        attacks.sort_by(|&a, &b| self.harm(b).total_cmp(&self.harm(a)));
        attacks
    }

    fn harm(&self, index: usize) -> f64 {
        let action = &self.actions[index];
        action.damage.mean() + action.save.as_ref().map_or(0.0, |save| save.damage.mean() / 2.0)
    }

    fn ways(&self, words: &[Word], text: &str) -> Vec<Routine> {
        // An "or" before a number, or before "X twice", starts afresh; any other swaps one name.
        let starts_afresh = |at: usize| {
            words[at] == Word::Or
                && matches!(
                    words[at + 1..],
                    [Word::Count(_), ..] | [Word::Action(_), Word::Twice, ..]
                )
        };
        let cuts: Vec<_> = (0..words.len()).filter(|&at| starts_afresh(at)).collect();
        let spans = [0]
            .into_iter()
            .chain(cuts.iter().map(|cut| cut + 1))
            .zip(cuts.iter().copied().chain([words.len()]));
        spans.flat_map(|(start, end)| self.way(&words[start..end], text)).collect()
    }

    fn way(&self, words: &[Word], text: &str) -> Vec<Routine> {
        let any_of = text.contains("any combination") || text.contains("either with");
        let mut slots: Vec<(u8, Vec<usize>)> = Vec::new();
        let (mut number, mut ranged, mut swapping) = (None, None, false);
        let mut is_whole = true;
        for &word in words {
            match word {
                Word::Count(count) => number = Some(count),
                Word::Melee | Word::Ranged => ranged = Some(word == Word::Ranged),
                Word::Or => swapping = true,
                Word::Unknown => {
                    is_whole = false;
                    (number, swapping) = (None, false);
                }
                Word::Twice => slots.last_mut().into_iter().for_each(|slot| slot.0 = 2),
                Word::Action(index) => {
                    let thrown = format!("{}{THROWN}", self.actions[index].name);
                    let thrown =
                        self.actions.iter().position(|a| ranged == Some(true) && a.name == thrown);
                    let index = thrown.unwrap_or(index);
                    match slots.last_mut() {
                        Some((_, choices)) if swapping || any_of && number.is_none() => {
                            choices.push(index)
                        }
                        _ => slots.push((number.unwrap_or(1), vec![index])),
                    }
                    (number, swapping) = (None, false);
                }
            }
        }
        if !is_whole && text.contains(" form") {
            return Vec::new();
        }
        match number.filter(|_| slots.is_empty()) {
            Some(count) if text.contains("different weapon") => {
                vec![self.best(false).into_iter().take(count.into()).collect()]
            }
            Some(count) => {
                let kinds = [false, true]
                    .into_iter()
                    .filter(|&kind| ranged.is_none_or(|ranged| ranged == kind));
                kinds
                    .filter_map(|kind| Some(vec![*self.best(kind).first()?; count.into()]))
                    .collect()
            }
            None => slots.iter().fold(vec![Routine::new()], |routines, (count, choices)| {
                let extend = |routine: &Routine| {
                    choices
                        .iter()
                        .map(|&choice| [routine.clone(), vec![choice; (*count).into()]].concat())
                        .collect::<Vec<_>>()
                };
                routines.iter().flat_map(extend).take(MOST_ROUTINES).collect()
            }),
        }
    }

    /// "Two attacks, only one of which can be a bite."
    fn at_most_one(&self, words: &[Word]) -> Vec<Routine> {
        let Some(&Word::Count(total @ 1..)) = words.first() else { return Vec::new() };
        let limited = named(words).next();
        let other = self.best(false).into_iter().find(|&attack| Some(attack) != limited);
        let Some(other) = other else { return limited.map(|one| vec![one]).into_iter().collect() };
        let all = vec![other; total.into()];
        let mixed = limited.map(|limited| [&all[1..], &[limited]].concat());
        [all].into_iter().chain(mixed).collect()
    }

    /// Adds the routines in which the attacks that `old` describes give way to those in `new`.
    fn replace(&mut self, old: &str, new: &str) {
        let (old_words, (new_words, understood)) = (self.words(old).0, self.words(new));
        let newcomers: Vec<_> = named(&new_words).collect();
        self.understood &= !newcomers.is_empty()
            && (understood || !new.contains("cast"))
            && !new.contains("version");
        let leaving: Vec<_> = named(&old_words).collect();
        let every = pattern!(r"\b(?:any|each)\b").is_match(old);
        let count = match old_words.first() {
            Some(&Word::Count(count)) => count.into(),
            _ => 1,
        };
        for (routine, &newcomer) in self
            .routines
            .clone()
            .iter()
            .flat_map(|routine| newcomers.iter().map(move |new| (routine, new)))
        {
            let mut places: Vec<_> = (0..routine.len())
                .filter(|&at| {
                    self.actions[routine[at]].to_hit.is_some()
                        && (leaving.is_empty() || leaving.contains(&routine[at]))
                })
                .collect();
            places.sort_by(|&a, &b| self.harm(routine[a]).total_cmp(&self.harm(routine[b])));
            if !every {
                places.truncate(count);
            }
            let kept = routine
                .iter()
                .enumerate()
                .filter(|(at, _)| !places.contains(at))
                .map(|(_, &part)| part);
            let added = if every { places.len() } else { places.len().min(1) };
            self.routines.push(kept.chain(vec![newcomer; added]).collect());
        }
        self.routines.truncate(2 * MOST_ROUTINES);
    }
}
