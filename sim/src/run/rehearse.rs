//! Tries a command on a view, to tell the player beforehand what it would cost them.

use super::{Command, Refusal, Secrets, State, View};
use crate::{content::Content, dice::SecretKey};

impl View {
    /// The view after a command, with blank secrets standing in for the real ones.
    ///
    /// Unlike a prediction it never stops short, and it is right only about what no secret decides:
    /// time, place, the walker and the story. Its dice and any people that it meets are made up.
    pub(crate) fn rehearse(&self, content: &Content, command: &Command) -> Result<Self, Refusal> {
        let state = State { view: self.clone(), secrets: Secrets::new(SecretKey::from_seed(0)) };
        Ok(state.apply(content, command)?.0.view)
    }
}
