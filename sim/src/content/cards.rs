//! Cards as they are authored, and the parts into which a deck is divided.

use serde::{Deserialize, Serialize};

use super::{Content, part};
use crate::{
    duel::{Card, CardKey, Step},
    run::Refusal,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct CardDesign {
    pub name: String,
    /// Flavour. What the card does is told from its steps.
    #[serde(default)]
    pub text: String,
    pub cost: u32,
    pub steps: Vec<Step>,
    #[serde(default)]
    pub goes_to: Option<String>,
    #[serde(default)]
    pub upgrade: Option<Upgrade>,
}

/// What an upgrade replaces.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Upgrade {
    #[serde(default)]
    pub cost: Option<u32>,
    #[serde(default)]
    pub steps: Option<Vec<Step>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Inscription {
    /// Goes before the card's name.
    pub name: String,
    /// Adds to the card's cost, which stops at 0.
    #[serde(default)]
    pub cost: i32,
    /// Follow the card's own.
    #[serde(default)]
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Compartment {
    pub id: String,
    pub name: String,
    /// One with no size takes the cards that fit nowhere else.
    #[serde(default)]
    pub size: Option<u32>,
}

/// Decides which compartments' cards are brought to a duel.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Module {
    pub id: String,
    pub name: String,
    pub compartments: Vec<String>,
    /// A duel cannot start with fewer, unless they are all that the walker owns.
    #[serde(default)]
    pub min_cards: u32,
}

impl Content {
    /// A card as it plays.
    pub fn card(&self, key: &CardKey) -> Result<Card, Refusal> {
        let design = part(&self.cards, "card", &key.card)?;
        let upgrade = design.upgrade.as_ref().filter(|_| key.upgraded);
        let mut card = Card {
            key: key.clone(),
            name: format!("{}{}", design.name, if upgrade.is_some() { "+" } else { "" }),
            cost: upgrade.and_then(|upgrade| upgrade.cost).unwrap_or(design.cost),
            steps: upgrade.and_then(|up| up.steps.as_ref()).unwrap_or(&design.steps).clone(),
            goes_to: design.goes_to.clone(),
        };
        if let Some(slug) = &key.inscription {
            let inscription = part(&self.inscriptions, "inscription", slug)?;
            card.name = format!("{} {}", inscription.name, card.name);
            card.cost = card.cost.saturating_add_signed(inscription.cost);
            card.steps.extend_from_slice(&inscription.steps);
        }
        Ok(card)
    }
}
