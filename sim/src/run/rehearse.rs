//! Tries a command on a view, to tell the player beforehand what it would cost them.

use super::{Command, Execution, Refusal, Secrets, State, View, secrets::SecretAccess};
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

    /// The view with the rewards of each finished quest, which the next command brings whatever it is.
    pub(crate) fn with_rewards_due(&self, content: &Content) -> Self {
        let mut execution = Execution::new(content, self.clone(), SecretAccess(None));
        execution.complete_quests().map_or_else(|_| self.clone(), |()| execution.view)
    }
}
