//! A card outside a fight: the numbers that it has in this walker's hands, and what they mean.

use super::Walker;
use crate::{
    content::{Consequence, Content, part},
    duel::{Card, CardKey, Deck, Duel, DuelSetup, Duelist, Stats, Step, WALKER},
    periodic::{Attributes, Component, FixedInput, Skill},
    run::Refusal,
};

const PLAIN_FOE_HP: u32 = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct CardText {
    pub card: Card,
    /// A line for each step, against a foe with no defence, evasion or resistance.
    pub lines: Vec<String>,
    /// What its terms mean, and what each card that it creates does.
    pub notes: Vec<String>,
}

impl CardText {
    /// What is different from the card that this one was made from.
    pub fn changes_from(&self, before: &Self) -> Vec<String> {
        let (mut lost, mut gained) = (before.lines.clone(), Vec::new());
        for line in &self.lines {
            match lost.iter().position(|old| old == line) {
                Some(kept) => drop(lost.remove(kept)),
                None => gained.push(line),
            }
        }
        let (was, is) = (before.card.cost, self.card.cost);
        let mut changes = Vec::from_iter((was != is).then(|| format!("Cost {was} → {is}")));
        let mut lost = lost.into_iter();
        changes.extend(gained.into_iter().map(|new| match lost.next() {
            Some(old) => reworded(&old, new),
            None => format!("Adds: {new}"),
        }));
        changes.extend(lost.map(|old| format!("No longer: {old}")));
        changes
    }

    fn summary(&self) -> String {
        format!("{} ({} energy): {}.", self.card.name, self.card.cost, self.lines.join(". "))
    }
}

impl Walker {
    pub fn card_text(&self, content: &Content, key: &CardKey) -> Result<CardText, Refusal> {
        let faces = content.card_with_created(key)?;
        let deck = Deck { rules: content.deck.clone(), faces: faces.clone(), start: Vec::new() };
        let steps = faces.iter().flat_map(|card| &card.steps);
        let setup = DuelSetup { deck: Some(deck), ..self.against_plain_foe(content, steps)? };
        let mut texts = faces.into_iter().map(|card| CardText {
            lines: card.lines_with(|step| describe(&setup, step)),
            notes: terms(&card.steps),
            card,
        });
        let mut text = texts.next().ok_or(Refusal::CardNotOwned)?;
        text.notes.extend(texts.map(|created| created.summary()));
        Ok(text)
    }

    /// What each card and inscription that these consequences give would do.
    pub fn offer_text(&self, content: &Content, consequences: &[Consequence]) -> Vec<String> {
        let explain = |consequence: &Consequence| match consequence {
            Consequence::GainCard(slug) | Consequence::LendCard(slug) => {
                let text = self.card_text(content, &CardKey::plain(slug)).ok()?;
                Some([vec![text.summary()], text.notes].concat().join(" "))
            }
            Consequence::InscribeCard(id) => self.inscription_text(content, id).ok(),
            _ => None,
        };
        consequences.iter().filter_map(explain).collect()
    }

    fn inscription_text(&self, content: &Content, id: &str) -> Result<String, Refusal> {
        let inscription = part(&content.inscriptions, "inscription", id)?;
        let setup = self.against_plain_foe(content, inscription.steps.iter())?;
        let cost = (inscription.cost != 0).then(|| format!("Cost {:+}", inscription.cost));
        let steps = inscription.steps.iter().map(|step| describe(&setup, step));
        let lines: Vec<_> = cost.into_iter().chain(steps).collect();
        Ok(format!("{}: {}.", inscription.name, lines.join(". ")))
    }

    /// A duel against a foe of the walker's level, who resists nothing that `steps` do.
    fn against_plain_foe<'a>(
        &self,
        content: &Content,
        steps: impl Iterator<Item = &'a Step>,
    ) -> Result<DuelSetup, Refusal> {
        let walker = self.duelist(content)?;
        let afflictions = steps.filter_map(Step::skill).flat_map(Skill::afflictions);
        let elements = afflictions.filter_map(|each| each.effect.as_ref()?.element.clone());
        let attributes = Attributes {
            level: walker.attributes.level,
            def: Some(0.0),
            mdef: Some(0.0),
            resist: elements.map(|element| (element, 0.0)).collect(),
            ..Attributes::default()
        };
        let stats = Stats { hp: PLAIN_FOE_HP, ..Stats::default() };
        let foe = Duelist { name: String::new(), figure: None, element: None, stats, attributes };
        Ok(DuelSetup::new(walker, foe, 1))
    }
}

/// Such as `Deal 8–10 → 9–13 damage`, or both lines whole if they differ in more than numbers.
fn reworded(old: &str, new: &str) -> String {
    let words = |line: &str| line.replace(|each: char| each.is_ascii_digit(), "");
    if words(old) != words(new) {
        return format!("{old} → {new}");
    }
    let pairs = old.split(' ').zip(new.split(' '));
    let marked =
        pairs.map(|(old, new)| if old == new { new.into() } else { format!("{old} → {new}") });
    marked.collect::<Vec<String>>().join(" ")
}

fn describe(setup: &DuelSetup, step: &Step) -> String {
    match step {
        // There is no last attack yet to work the number out from.
        Step::Skill(skill) if skill.0.iter().any(scales_with_last_attack) => skill.to_string(),
        _ => Duel::before_first_round(setup).describe(setup, WALKER, step),
    }
}

fn scales_with_last_attack(component: &Component) -> bool {
    matches!(component, Component::Direct(direct) if direct.fix_type == Some(FixedInput::LastPhyDmg))
}

fn terms(steps: &[Step]) -> Vec<String> {
    let skills = || steps.iter().filter_map(Step::skill);
    let effects = || skills().flat_map(Skill::afflictions);
    let is_sure =
        skills().flat_map(|skill| &skill.0).any(|each| matches!(each, Component::Direct(_)));
    let pierces = steps.iter().any(|step| matches!(step, Step::Strike(strike) if strike.pierce));
    let by_share = effects().any(|each| each.effect.as_ref().is_some_and(|it| it.hp_percent));
    let mut terms = Vec::new();
    terms.extend(is_sure.then(|| "Sure damage cannot miss, and ignores defence.".into()));
    terms.extend(pierces.then(|| "Piercing damage ignores defence.".into()));
    terms.extend(
        effects().map(|each| format!("{} cannot miss, and hurts the foe over time.", each.name)),
    );
    terms.extend(
        by_share.then(|| format!("That is for a foe of {PLAIN_FOE_HP} hp, and grows with more.")),
    );
    terms
}
