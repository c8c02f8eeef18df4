//! Where the cards are during a duel, and the flows that move them.

use serde::{Deserialize, Serialize};

use super::{
    CardId, CardKey, CardOp, Deck, DuelEvent, DuelSink, Held, Lifetime, MAX_CARDS, Pile, Trigger,
};
use crate::dice::Dice;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Piles {
    /// In the order of the deck's zones.
    pub zones: Vec<Pile<Held>>,
    last_id: u32,
}

impl Piles {
    pub(super) fn new(deck: &Deck) -> Self {
        let last_id = deck.cards().map(|(id, _)| id.0).max().unwrap_or(0);
        Self { zones: deck.start.clone(), last_id }
    }

    /// The cards in playable zones.
    pub fn playable<'a>(&'a self, deck: &'a Deck) -> impl Iterator<Item = Held> + 'a {
        let zones = self.zones.iter().zip(&deck.rules.zones);
        zones.filter(|(_, zone)| zone.playable).flat_map(|(pile, _)| pile.cards.iter().copied())
    }

    /// Lifts a card out of its zone while it is played, so that its steps cannot move it.
    pub(super) fn lift(&mut self, id: CardId) -> Option<(usize, Held)> {
        self.zones.iter_mut().enumerate().find_map(|(zone, pile)| {
            let index = pile.cards.iter().position(|held| held.id == id)?;
            Some((zone, pile.remove(index)))
        })
    }

    pub(super) fn put(&mut self, held: Held, from: usize, to: usize, events: &mut impl DuelSink) {
        self.zones[to].cards.push(held);
        let (from, to) = (from as u8, to as u8);
        events.emit(DuelEvent::CardMoved { card: held.id, face: held.face, from, to });
    }

    /// Destroys the temporary cards whose boundary this is, then runs its flows.
    pub(super) fn fire<D: Dice>(
        &mut self,
        deck: &Deck,
        trigger: Trigger,
        dice: &mut D,
        events: &mut impl DuelSink,
    ) -> Result<(), D::Error> {
        let expired = |held: &Held| held.until.is_some_and(|until| until.ends_at(trigger));
        for (zone, pile) in self.zones.iter_mut().enumerate() {
            while let Some(index) = pile.cards.iter().position(expired) {
                events.emit(destroyed(pile.remove(index), zone));
            }
        }
        let flows = deck.rules.flows.iter().filter(|flow| flow.trigger == trigger);
        flows.flat_map(|flow| &flow.steps).try_for_each(|op| self.apply(deck, op, dice, events))
    }

    /// Packs are checked, so an operation that names no zone of this deck simply does nothing.
    pub(super) fn apply<D: Dice>(
        &mut self,
        deck: &Deck,
        op: &CardOp,
        dice: &mut D,
        events: &mut impl DuelSink,
    ) -> Result<(), D::Error> {
        let index = |id: &str| deck.rules.zone(id);
        let at_most = |count: &Option<u32>| count.unwrap_or(MAX_CARDS as u32);
        match op {
            CardOp::Move { from, to, count, refill } => {
                let (Some(from), Some(to)) = (index(from), index(to)) else { return Ok(()) };
                for _ in 0..at_most(count).min(self.room(deck, to)) {
                    if self.zones[from].cards.is_empty()
                        && let Some(refill) = refill.as_deref().and_then(index)
                    {
                        self.refill(from, refill, events);
                    }
                    let Some(held) = self.take(from, dice)? else { break };
                    self.put(held, from, to, events);
                }
            }
            CardOp::Shuffle(zone) => index(zone).into_iter().for_each(|z| self.shuffle(z, events)),
            CardOp::Create { card, zone, until } => {
                if let Some(zone) = index(zone).filter(|&zone| self.room(deck, zone) > 0) {
                    self.create(deck, card, zone, *until, events);
                }
            }
            CardOp::Destroy { zone, count } => {
                let Some(zone) = index(zone) else { return Ok(()) };
                for _ in 0..at_most(count) {
                    let Some(held) = self.take(zone, dice)? else { break };
                    events.emit(destroyed(held, zone));
                }
            }
        }
        Ok(())
    }

    fn room(&self, deck: &Deck, zone: usize) -> u32 {
        let limit = deck.rules.zones[zone].limit.unwrap_or(u32::MAX);
        limit.saturating_sub(self.zones[zone].cards.len() as u32)
    }

    fn take<D: Dice>(&mut self, zone: usize, dice: &mut D) -> Result<Option<Held>, D::Error> {
        let pile = &mut self.zones[zone];
        let index = if pile.shuffled > 1 { dice.roll(pile.shuffled)? as usize - 1 } else { 0 };
        Ok((index < pile.cards.len()).then(|| pile.remove(index)))
    }

    fn shuffle(&mut self, zone: usize, events: &mut impl DuelSink) {
        let pile = &mut self.zones[zone];
        pile.shuffled = pile.cards.len() as u32;
        if pile.shuffled > 0 {
            events.emit(DuelEvent::ZoneShuffled { zone: zone as u8 });
        }
    }

    fn refill(&mut self, zone: usize, from: usize, events: &mut impl DuelSink) {
        for held in std::mem::take(&mut self.zones[from]).cards {
            self.put(held, from, zone, events);
        }
        self.shuffle(zone, events);
    }

    fn create(
        &mut self,
        deck: &Deck,
        card: &str,
        zone: usize,
        until: Lifetime,
        events: &mut impl DuelSink,
    ) {
        let key = CardKey::plain(card);
        let Some(face) = deck.faces.iter().position(|face| face.key == key) else { return };
        if self.zones.iter().map(|pile| pile.cards.len()).sum::<usize>() < MAX_CARDS {
            self.last_id += 1;
            let (card, face) = (CardId(self.last_id), face as u16);
            self.zones[zone].cards.push(Held { id: card, face, until: Some(until) });
            events.emit(DuelEvent::CardCreated { card, face, zone: zone as u8 });
        }
    }
}

fn destroyed(held: Held, zone: usize) -> DuelEvent {
    DuelEvent::CardDestroyed { card: held.id, face: held.face, zone: zone as u8 }
}
