//! The commands that the authority has yet to answer, oldest first.

use std::collections::VecDeque;

use uuid::Uuid;

use crate::{
    digest::Digest,
    protocol::CommandRequest,
    run::{Prediction, View},
};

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

    /// Lets the next command follow one whose prediction was right in all but its sequence, as
    /// when an upgrade has put a checkpoint before it.
    pub fn renumber_next(&mut self, predicted: Digest, outcome: &View) {
        let Some(Queued { request, shown: None, .. }) = self.0.front_mut() else { return };
        let as_chosen = || View { sequence: request.expected_sequence, ..outcome.clone() };
        if request.expected_hash == predicted && as_chosen().hash() == predicted {
            (request.expected_sequence, request.expected_hash) = (outcome.sequence, outcome.hash());
        }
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
