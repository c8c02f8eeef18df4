//! How many things one caller may have under way at once.

use std::{
    collections::{HashMap, hash_map::Entry},
    hash::Hash,
    sync::{Arc, Mutex, PoisonError},
};

type Taken<Caller> = Arc<Mutex<HashMap<Caller, usize>>>;

pub struct Slots<Caller> {
    each: usize,
    taken: Taken<Caller>,
}

/// Given back when it is dropped.
pub struct Slot<Caller: Copy + Hash + Eq> {
    caller: Caller,
    taken: Taken<Caller>,
}

impl<Caller: Copy + Hash + Eq> Slots<Caller> {
    pub fn new(each: usize) -> Self {
        Self { each, taken: Taken::default() }
    }

    pub fn take(&self, caller: Caller) -> Option<Slot<Caller>> {
        let mut taken = self.taken.lock().unwrap_or_else(PoisonError::into_inner);
        let count = taken.entry(caller).or_default();
        (*count < self.each).then(|| {
            *count += 1;
            Slot { caller, taken: Arc::clone(&self.taken) }
        })
    }
}

impl<Caller: Copy + Hash + Eq> Drop for Slot<Caller> {
    fn drop(&mut self) {
        let mut taken = self.taken.lock().unwrap_or_else(PoisonError::into_inner);
        if let Entry::Occupied(mut count) = taken.entry(self.caller) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slot_is_one_callers_until_it_is_dropped() {
        let slots = Slots::new(2);
        let held = [slots.take('a'), slots.take('a'), slots.take('a'), slots.take('b')];
        assert_eq!(held.each_ref().map(Option::is_some), [true, true, false, true]);
        drop(held);
        assert!(slots.taken.lock().unwrap().is_empty());
    }
}
