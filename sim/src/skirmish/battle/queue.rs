//! The places in the order of initiative whose creatures still stand.
//!
//! Testing each place in turn would do, but whether a creature has fallen is a branch that the
//! processor cannot foresee, and those are what a simple fight's time goes on.

use crate::combat::CombatantId;

/// A ring of places, with one more past the last for the end of the round.
#[derive(Clone, Debug, Default)]
pub(super) struct Queue {
    links: Vec<Link>,
    /// By combatant id.
    places: Vec<u16>,
}

#[derive(Clone, Copy, Debug)]
struct Link {
    before: u16,
    after: u16,
}

impl Queue {
    #[inline]
    pub fn reset(&mut self, order: &[CombatantId]) {
        let end = order.len() as u16;
        self.links.clear();
        self.links.extend(
            (0..end + 1).map(|place| Link { before: place.wrapping_sub(1), after: place + 1 }),
        );
        self.links[0].before = end;
        self.links[order.len()].after = 0;
        self.places.resize(order.len(), 0);
        let places = &mut self.places[..];
        (0..).zip(order).for_each(|(place, who)| places[who.index()] = place);
    }

    /// It still answers for a place that has just been removed.
    #[inline]
    pub fn after(&self, place: usize) -> usize {
        self.links[place].after.into()
    }

    #[inline]
    pub fn remove(&mut self, who: CombatantId) {
        let Link { before, after } = self.links[usize::from(self.places[who.index()])];
        self.links[usize::from(before)].after = after;
        self.links[usize::from(after)].before = before;
    }
}
