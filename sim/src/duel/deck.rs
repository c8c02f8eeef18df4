//! The cards that a walker brings to a duel, and the authored rules by which they move.

use serde::{Deserialize, Serialize};

use super::{Step, is_default};

/// A deck holds no more than this, in a fight or out of one, which bounds the size of a view.
pub const MAX_CARDS: usize = 200;

/// One card instance, for as long as it exists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct CardId(pub u32);

/// Which card an instance is, and what has been done to it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct CardKey {
    pub card: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub upgraded: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub inscription: Option<String>,
}

impl CardKey {
    pub fn plain(card: &str) -> Self {
        Self { card: card.into(), upgraded: false, inscription: None }
    }
}

/// A card as it plays, with its upgrade and inscription worked in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Card {
    pub key: CardKey,
    pub name: String,
    pub cost: u32,
    pub steps: Vec<Step>,
    /// The zone that takes it once played, if not the usual one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub goes_to: Option<String>,
}

/// A build as one duel captured it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Deck {
    /// Its flows are in the order in which they run.
    pub rules: DeckRules,
    /// Each different card that is in the deck or that the duel can create.
    pub faces: Vec<Card>,
    /// By zone: where the cards were before the first flow.
    pub start: Vec<Pile<Held>>,
}

impl Deck {
    pub fn face(&self, face: u16) -> Option<&Card> {
        self.faces.get(usize::from(face))
    }

    /// The cards that the duel began with.
    pub fn cards(&self) -> impl Iterator<Item = (CardId, &Card)> {
        let held = self.start.iter().flat_map(|pile| &pile.cards);
        held.filter_map(|held| Some((held.id, self.face(held.face)?)))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct DeckRules {
    /// A card that has no place yet begins in the first.
    pub zones: Vec<Zone>,
    pub played_cards_go_to: String,
    pub flows: Vec<Flow>,
}

impl DeckRules {
    pub fn zone(&self, id: &str) -> Option<usize> {
        self.zones.iter().position(|zone| zone.id == id)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Zone {
    pub id: String,
    /// Cards are played from here.
    #[serde(default, skip_serializing_if = "is_default")]
    pub playable: bool,
    /// Flows and steps put no card here once it holds this many.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub limit: Option<u32>,
}

/// What happens to cards by itself. Flows on one trigger run by priority, lowest first, then id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Flow {
    pub id: String,
    pub trigger: Trigger,
    #[serde(default, skip_serializing_if = "is_default")]
    pub priority: i32,
    pub steps: Vec<CardOp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Trigger {
    #[serde(rename = "encounter.started")]
    EncounterStarted,
    #[serde(rename = "round.started")]
    RoundStarted,
    #[serde(rename = "card.played")]
    CardPlayed,
    #[serde(rename = "round.ended")]
    RoundEnded,
    #[serde(rename = "encounter.ended")]
    EncounterEnded,
}

/// The boundary at which a temporary card is destroyed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Lifetime {
    #[serde(rename = "round.ended")]
    Round,
    #[default]
    #[serde(rename = "encounter.ended")]
    Encounter,
}

impl Lifetime {
    pub(super) fn ends_at(self, trigger: Trigger) -> bool {
        trigger == Trigger::EncounterEnded || (self, trigger) == (Self::Round, Trigger::RoundEnded)
    }
}

/// Cards are taken from the top of a zone and put at the bottom. With no `count`, all are taken.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum CardOp {
    Move {
        from: String,
        to: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        count: Option<u32>,
        /// The zone that is shuffled into `from` when that runs out.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        refill: Option<String>,
    },
    Shuffle(String),
    /// Makes one temporary card.
    Create {
        card: String,
        zone: String,
        #[serde(default, skip_serializing_if = "is_default")]
        until: Lifetime,
    },
    Destroy {
        zone: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        count: Option<u32>,
    },
}

/// The cards in one zone, top first.
///
/// A shuffle stores no order. It only marks the cards as unordered, and taking the top one then
/// rolls for which it is. That deals as a shuffle would, yet leaves a view nothing to hide.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Pile<T> {
    pub cards: Vec<T>,
    /// How many of the top cards are in no order.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shuffled: u32,
}

impl<T> Pile<T> {
    pub(crate) fn remove(&mut self, index: usize) -> T {
        self.shuffled -= u32::from(index < self.shuffled as usize);
        self.cards.remove(index)
    }

    /// The cards for which `convert` gives something, in their places.
    pub(crate) fn filter_map<U>(&self, mut convert: impl FnMut(&T) -> Option<U>) -> Pile<U> {
        let mut pile = Pile { cards: Vec::new(), shuffled: 0 };
        for (index, card) in self.cards.iter().enumerate() {
            if let Some(card) = convert(card) {
                pile.cards.push(card);
                pile.shuffled += u32::from(index < self.shuffled as usize);
            }
        }
        pile
    }
}

/// A card during a duel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Held {
    pub id: CardId,
    /// Indexes the deck's faces.
    pub face: u16,
    /// Present on a temporary card.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub until: Option<Lifetime>,
}
