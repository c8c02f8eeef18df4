//! Sets the authority's answers against what was shown. The authority always wins.

use uuid::Uuid;

use super::{
    Comparison, Confirmed, Correction, Exchange, Failure, FalsePrediction, Notice, Predictor,
    Queued, Request, Snapshot, Verdict,
};
use crate::{
    event::Event,
    protocol::{CommandRequest, Receipt},
    run::{Prediction, View},
};

/// Before asking again about a run that seems to have gone back.
const SECOND_LOOK_MILLIS: u32 = 500;
const ROLLED_BACK: &str =
    "The server has gone back to an earlier save of this run, as when a backup is restored.";

impl Predictor {
    pub(super) fn replied(&mut self, id: Uuid, reply: Result<Receipt, Failure>) {
        let first = self.outbox.first().filter(|first| first.request.command_id == id);
        let Some(request) = first.map(|first| first.request.clone()) else { return };
        let answer = match reply {
            Ok(receipt) => Ok(Some(receipt)),
            Err(Failure::Refused(message)) => Err(Some(message)),
            Err(Failure::Stale { sequence }) => Err(self.stale(&request, sequence)),
            Err(Failure::OtherRules { refusal }) => {
                self.other_rules = true;
                if refusal.is_some() { Err(refusal) } else { Ok(None) }
            }
            Err(_) if self.exchange != Exchange::Sending => return,
            Err(failure) => return self.fail(failure),
        };
        let Some(answered) = self.outbox.pop() else { return };
        self.end_exchange();
        match answer {
            Ok(Some(receipt)) => self.accepted(answered, receipt),
            Ok(None) => {}
            Err(refusal) => self.refused(answered, refusal),
        }
        // Last, so that a page that dies here has stored the notice or will hear the answer again.
        self.requests.push(Request::Forget { id });
    }

    pub(super) fn fetched(&mut self, reply: Result<Snapshot, Failure>) {
        let snapshot = match reply {
            Ok(snapshot) => snapshot,
            Err(Failure::OtherRules { .. }) => {
                self.other_rules = true;
                return self.end_exchange();
            }
            Err(failure) => return self.fail(failure),
        };
        self.end_exchange();
        let is_earlier = self.is_before_confirmed(snapshot.view.sequence);
        if is_earlier && !self.seems_rolled_back {
            self.seems_rolled_back = true;
            return self.back_off(SECOND_LOOK_MILLIS);
        }
        (self.seems_rolled_back, self.wants_refresh) = (false, false);
        let withdrawn = self.out_of_sync.take().unwrap_or_default();
        let fresh = Confirmed::new(snapshot);
        match self.confirmed.take() {
            None => {
                self.requests.push(Request::Show { view: fresh.view.clone(), log: fresh.log() })
            }
            Some(old) if old.view == fresh.view && withdrawn.is_empty() => {}
            Some(old) if is_earlier => {
                let (refusal, rolled_back_to) =
                    (Some(ROLLED_BACK.into()), Some(fresh.view.sequence));
                self.requests.push(Request::Notify(Notice { refusal, dropped: 0, rolled_back_to }));
                self.correct(fresh.rollback(&old, withdrawn));
            }
            Some(old) => self.correct(fresh.correction(old.view, withdrawn)),
        }
        (self.confirmed, self.last_false_prediction) = (Some(fresh), None);
    }

    fn is_before_confirmed(&self, sequence: u32) -> bool {
        self.confirmed().is_some_and(|view| sequence < view.sequence)
    }

    /// Takes note that the run is at `sequence`, and says why `request` expected it elsewhere.
    fn stale(&mut self, request: &CommandRequest, sequence: u32) -> Option<String> {
        self.seems_rolled_back = self.is_before_confirmed(sequence);
        match &self.last_false_prediction {
            Some(last) if last.hash == request.expected_hash => last.refusal.clone(),
            _ if sequence < request.expected_sequence => Some(ROLLED_BACK.into()),
            _ => Some(Failure::Stale { sequence }.to_string()),
        }
    }

    fn accepted(&mut self, Queued { request, shown, .. }: Queued, receipt: Receipt) {
        self.seems_rolled_back = false;
        let as_predicted = request.predicted_hash == Some(receipt.hash);
        let false_hash = request.predicted_hash.filter(|_| !as_predicted);
        self.last_false_prediction = false_hash.map(|hash| FalsePrediction { hash, refusal: None });
        if let Some((predicted, outcome)) = false_hash.zip(receipt.view.as_ref()) {
            self.outbox.renumber_next(predicted, outcome);
        }
        let predicted_view = shown.as_ref().and_then(|shown| shown.view.clone());
        let view = receipt.view.or(predicted_view.filter(|_| as_predicted));
        match shown.zip(view) {
            Some((shown, view)) => self.settle(&request, shown, view, receipt.events),
            // Another page chose this command, so only a fetch can bring this one up to date.
            None => _ = self.out_of_sync.get_or_insert_default(),
        }
    }

    /// Adopts the true result of one of this page's own commands.
    fn settle(
        &mut self,
        request: &CommandRequest,
        shown: Prediction,
        view: View,
        events: Vec<Event>,
    ) {
        let verdict = match &shown.view {
            Some(predicted) if *predicted == view && shown.events == events => Verdict::Matched,
            None if events.starts_with(&shown.events) => Verdict::Completed,
            _ => Verdict::Mismatched,
        };
        self.report(request, &shown.events, &events, verdict);
        if verdict == Verdict::Completed {
            let events = events[shown.events.len()..].to_vec();
            self.requests.push(Request::Animate { events, view: Some(view.clone()) });
        }
        let withdrawn = (verdict == Verdict::Mismatched)
            .then(|| [shown.events, self.drop_dependants(request, 0, None)].concat());

        let Some(confirmed) = &mut self.confirmed else { return };
        let from = confirmed.advance(view, events);
        if let Some(withdrawn) = withdrawn {
            let correction = confirmed.correction(from, withdrawn);
            self.correct(correction);
        }
    }

    fn refused(&mut self, Queued { request, shown, .. }: Queued, refusal: Option<String>) {
        let shown = shown.map(|shown| shown.events).unwrap_or_default();
        self.report(&request, &shown, &[], Verdict::Refused);
        self.last_false_prediction =
            request.predicted_hash.map(|hash| FalsePrediction { hash, refusal: refusal.clone() });
        let lost = u32::from(!request.command.is_automatic());
        let withdrawn = [shown, self.drop_dependants(&request, lost, refusal)].concat();
        self.out_of_sync.get_or_insert_default().extend(withdrawn);
    }

    fn correct(&mut self, correction: Box<Correction>) {
        self.mismatches += 1;
        self.requests.push(Request::Correct(correction));
    }

    /// Drops what was queued on a false state, tells the player of it and of the moves already
    /// `lost`, and returns what it had shown.
    fn drop_dependants(
        &mut self,
        request: &CommandRequest,
        lost: u32,
        refusal: Option<String>,
    ) -> Vec<Event> {
        let dependants = self.outbox.take_dependants(request);
        let moves = dependants.iter().filter(|queued| !queued.request.command.is_automatic());
        let dropped = lost + moves.count() as u32;
        if dropped > 0 {
            self.requests.push(Request::Notify(Notice { refusal, dropped, rolled_back_to: None }));
        }
        let mut withdrawn = Vec::new();
        for Queued { request, shown, .. } in dependants {
            self.requests.push(Request::Forget { id: request.command_id });
            withdrawn.extend(shown.into_iter().flat_map(|shown| shown.events));
        }
        withdrawn
    }

    fn report(
        &mut self,
        request: &CommandRequest,
        predicted: &[Event],
        canonical: &[Event],
        verdict: Verdict,
    ) {
        self.requests.push(Request::Report(Comparison {
            id: request.command_id,
            command: request.command.clone(),
            predicted: predicted.to_vec(),
            canonical: canonical.to_vec(),
            verdict,
        }));
    }
}
