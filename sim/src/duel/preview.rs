//! What a card or a move would do, in words and numbers for the player.

use std::fmt;

use super::{
    Action, ActiveBoost, Boost, Card, CardId, CardKey, CardOp, Duel, DuelSetup, OPPONENT, Rating,
    Step, Strike, WALKER, foe_of,
};
use crate::{combat::CombatantId, run::Refusal};

#[derive(Clone, Debug, PartialEq)]
pub struct HandCard {
    pub id: CardId,
    pub card: Card,
    pub temporary: bool,
    /// A line for each step, with the damage and the hit chance that it would have now.
    pub lines: Vec<String>,
    /// Why it cannot be played now.
    pub refusal: Option<Refusal>,
}

/// What the opponent is about to do.
#[derive(Clone, Debug, PartialEq)]
pub struct Intent {
    pub name: String,
    pub lines: Vec<String>,
    /// The least and the most that it deals if every attack hits and none is critical.
    pub damage: Option<(u32, u32)>,
}

impl Duel {
    pub fn preview_hand(&self, setup: &DuelSetup) -> Vec<HandCard> {
        self.hand(setup)
            .map(|(held, card)| HandCard {
                id: held.id,
                card: card.clone(),
                temporary: held.until.is_some(),
                lines: card.lines_with(|step| self.describe(setup, WALKER, step)),
                refusal: self.check(setup, Action::Play(held.id)).err(),
            })
            .collect()
    }

    /// Absent for an opponent that only makes basic attacks, and once the duel has ended.
    pub fn preview_intent(&self, setup: &DuelSetup) -> Option<Intent> {
        let intended = setup.moves.get(usize::from(self.intent?))?;
        // The walker acts first, and a boost in its last round ends with that turn.
        let mut then = self.clone();
        then.age_boosts(WALKER);
        then.drop_spent_boosts(&mut ());
        let ranges = intended.steps.iter().filter_map(|step| {
            if let Step::Skill(skill) = step {
                let sure = skill.damage_within(self.casting(setup, OPPONENT), 0, 0);
                return u32::try_from(sure).ok().filter(|sure| *sure > 0).map(|sure| (sure, sure));
            }
            let Step::Strike(strike) = step else { return None };
            let range = then.odds(setup, OPPONENT, strike).damage_range(false);
            let all = |each: &u32| each.saturating_mul(strike.times);
            Some((all(range.start()), all(range.end())))
        });
        Some(Intent {
            name: intended.name.clone(),
            lines: intended.steps.iter().map(|step| then.describe(setup, OPPONENT, step)).collect(),
            damage: ranges.reduce(|a, b| (a.0.saturating_add(b.0), a.1.saturating_add(b.1))),
        })
    }

    pub(crate) fn describe(&self, setup: &DuelSetup, who: CombatantId, step: &Step) -> String {
        match step {
            Step::Strike(strike) => {
                let odds = self.odds(setup, who, strike);
                let (least, most) = odds.damage_range(false).into_inner();
                let span =
                    if least == most { most.to_string() } else { format!("{least}–{most}") };
                format!("{}, {}% to hit", strike.describe(&span), percent(odds.hit_chance))
            }
            Step::Weaken(boost) if who == OPPONENT => format!("You: {}", boost.reversed()),
            Step::Energy(by) if who == OPPONENT && *by < 0 => format!("Drains {} energy", -by),
            Step::Skill(skill) => {
                skill.describe(self.casting(setup, who), self.vitals[foe_of(who).index()].max_hp)
            }
            Step::Cards(CardOp::Create { card, zone, .. }) => {
                let mut faces = setup.deck.iter().flat_map(|deck| &deck.faces);
                let created = faces.find(|face| face.key == CardKey::plain(card));
                format!("Add {} to your {zone}", created.map_or(card, |face| &face.name))
            }
            _ => step.to_string(),
        }
    }
}

impl Card {
    /// A line for each step, with no walker to give it numbers.
    pub fn lines(&self) -> Vec<String> {
        self.lines_with(Step::to_string)
    }

    pub(crate) fn lines_with(&self, describe: impl Fn(&Step) -> String) -> Vec<String> {
        let leaves = self.goes_to.iter().map(|zone| format!("Then goes to {zone}"));
        self.steps.iter().map(describe).chain(leaves).collect()
    }
}

impl Strike {
    fn describe(&self, amount: &str) -> String {
        let pierce = if self.pierce { "piercing " } else { "" };
        let element = self.element.as_ref().map_or_else(String::new, |name| format!("{name} "));
        let times = if self.times == 1 { String::new() } else { format!(" × {}", self.times) };
        format!("Deal {amount} {pierce}{element}damage{times}")
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Strike(strike) => {
                f.write_str(&strike.describe(&format!("{}%", percent(strike.power))))?;
                match percent(strike.accuracy) {
                    0 => Ok(()),
                    aim => write!(f, ", {aim:+}% accuracy"),
                }
            }
            Self::Shield(amount) => write!(f, "Raise a shield of {amount}"),
            Self::Heal(amount) => write!(f, "Heal {amount} hp"),
            Self::Energy(by) if *by < 0 => write!(f, "Lose {} energy", by.unsigned_abs()),
            Self::Energy(by) => write!(f, "Regain {by} energy"),
            Self::Boost(boost) => write!(f, "{boost}"),
            Self::Weaken(boost) => write!(f, "Foe: {}", boost.reversed()),
            Self::Stagger => f.write_str("The foe loses its move"),
            Self::Cards(op) => write!(f, "{op}"),
            Self::Skill(skill) => write!(f, "{skill}"),
        }
    }
}

impl fmt::Display for CardOp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cards = |count: &Option<u32>| match count {
            None => "cards".into(),
            Some(1) => "a card".into(),
            Some(count) => format!("{count} cards"),
        };
        match self {
            Self::Move { from, to, count, .. } => {
                write!(f, "Move {} from {from} to {to}", cards(count))
            }
            Self::Shuffle(zone) => write!(f, "Shuffle {zone}"),
            Self::Create { card, zone, .. } => {
                write!(f, "Add {} to your {zone}", card.replace('-', " "))
            }
            Self::Destroy { zone, count } => write!(f, "Destroy {} in {zone}", cards(count)),
        }
    }
}

impl Rating {
    /// A change to this stat, such as `+3 damage` or `-20% accuracy`.
    pub fn describe(self, by: f64) -> String {
        match self {
            Self::Damage => format!("{by:+} damage"),
            Self::Defense => format!("{by:+} defence"),
            Self::Accuracy => format!("{:+}% accuracy", percent(by)),
            Self::Evasion => format!("{:+}% evasion", percent(by)),
            Self::CritChance => format!("{:+}% critical chance", percent(by)),
        }
    }
}

impl fmt::Display for Boost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = if self.rounds == 1 { "" } else { "s" };
        write!(f, "{} for {} round{plural}", self.stat.describe(self.by), self.rounds)
    }
}

impl fmt::Display for ActiveBoost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.boost.fmt(f)
    }
}

pub(crate) fn percent(share: f64) -> i64 {
    (share * 100.0 + 0.5).floor() as i64
}
