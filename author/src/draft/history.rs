//! Undo and redo over a file's text.

use std::collections::VecDeque;

/// The oldest steps are forgotten once the past holds this many bytes.
const MAX_BYTES: usize = 16 << 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    past: VecDeque<String>,
    present: String,
    future: Vec<String>,
    /// What made the present: a field being typed in, or a stroke on the map.
    gesture: Option<String>,
}

impl History {
    pub fn new(present: String) -> Self {
        Self { present, ..Self::default() }
    }

    pub fn present(&self) -> &str {
        &self.present
    }

    /// Changes in a row with the same `gesture` are undone as one.
    pub fn record(&mut self, text: String, gesture: Option<String>) {
        if text == self.present {
            return;
        }
        let previous = std::mem::replace(&mut self.present, text);
        if gesture.is_none() || gesture != self.gesture {
            self.past.push_back(previous);
            while self.past.iter().map(String::len).sum::<usize>() > MAX_BYTES {
                self.past.pop_front();
            }
        }
        self.gesture = gesture;
        self.future.clear();
    }

    /// The text as it was before `gesture`, which may be under way.
    pub fn before(&self, gesture: &str) -> &str {
        let is_under_way = self.gesture.as_deref() == Some(gesture);
        self.past.back().filter(|_| is_under_way).unwrap_or(&self.present)
    }

    pub fn end_gesture(&mut self) {
        self.gesture = None;
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(text) = self.past.pop_back() {
            self.future.push(std::mem::replace(&mut self.present, text));
        }
        self.end_gesture();
    }

    pub fn redo(&mut self) {
        if let Some(text) = self.future.pop() {
            self.past.push_back(std::mem::replace(&mut self.present, text));
        }
        self.end_gesture();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_gesture_is_undone_and_redone_as_one_step() {
        let mut history = History::new("hp: 1".into());
        history.record("hp: 12".into(), Some("hp".into()));
        history.record("hp: 120".into(), Some("hp".into()));
        assert_eq!((history.before("hp"), history.before("ac")), ("hp: 1", "hp: 120"));
        history.undo();
        assert_eq!((history.present(), history.can_undo()), ("hp: 1", false));
        history.redo();
        assert_eq!((history.present(), history.can_redo()), ("hp: 120", false));
    }

    #[test]
    fn an_edit_after_an_undo_is_a_new_step_and_ends_the_redos() {
        let mut history = History::new("a".into());
        history.record("b".into(), Some("typing".into()));
        history.undo();
        history.record("c".into(), Some("typing".into()));
        assert!(!history.can_redo());
        history.undo();
        assert_eq!(history.present(), "a");
    }
}
