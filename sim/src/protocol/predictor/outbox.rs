//! The commands that the authority has yet to answer, oldest first.

use std::collections::VecDeque;

use uuid::Uuid;

use crate::{protocol::CommandRequest, run::Prediction};

#[derive(Clone, Debug)]
pub(super) struct Queued {
    pub request: CommandRequest,
    /// What this page showed for it. Absent for a command adopted from another page.
    pub shown: Option<Prediction>,
    pub persisted: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Outbox(VecDeque<Queued>);

impl Outbox {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// How many of them the player chose.
    pub fn moves(&self) -> usize {
        self.0.iter().filter(|queued| !queued.request.command.is_automatic()).count()
    }

    pub fn first(&self) -> Option<&Queued> {
        self.0.front()
    }

    pub fn last(&self) -> Option<&Queued> {
        self.0.back()
    }

    pub fn find(&mut self, id: Uuid) -> Option<&mut Queued> {
        self.0.iter_mut().find(|queued| queued.request.command_id == id)
    }

    pub fn push(&mut self, queued: Queued) {
        self.0.push_back(queued);
    }

    pub fn pop(&mut self) -> Option<Queued> {
        self.0.pop_front()
    }

    /// Removes the commands that this page chose, one upon another, on what `request` predicted.
    /// An adopted command may already have been applied, so only the authority can give it up.
    pub fn take_dependants(&mut self, request: &CommandRequest) -> Vec<Queued> {
        let mut predicted = request.predicted_hash;
        let mut taken = Vec::new();
        while let Some(next) = self.0.pop_front_if(|next| {
            next.shown.is_some() && Some(next.request.expected_hash) == predicted
        }) {
            predicted = next.request.predicted_hash;
            taken.push(next);
        }
        taken
    }
}
