//! Sets the authority's answers against what was shown. The authority always wins.

use uuid::Uuid;

use super::{
    Comparison, Confirmed, Exchange, Failure, Notice, Predictor, Queued, Request, Snapshot, Verdict,
};
use crate::{
    event::Event,
    protocol::{CommandRequest, Receipt},
    run::{Prediction, View},
};

impl Predictor {
    pub(super) fn replied(&mut self, id: Uuid, reply: Result<Receipt, Failure>) {
        if self.outbox.first().is_none_or(|first| first.request.command_id != id) {
            return;
        }
        let answer = match reply {
            Ok(receipt) => Ok(Some(receipt)),
            Err(Failure::Refused(message)) => Err(message),
            Err(Failure::OtherRules { refusal }) => {
                self.other_rules = true;
                refusal.map_or(Ok(None), Err)
            }
            Err(_) if self.exchange != Exchange::Sending => return,
            Err(Failure::Unreachable) => return self.back_off(),
            Err(Failure::SignedOut) => return self.exchange = Exchange::Paused,
        };
        let Some(answered) = self.outbox.pop() else { return };
        self.end_exchange();
        match answer {
            Ok(Some(receipt)) => self.accepted(answered, receipt),
            Ok(None) => {}
            Err(message) => self.refused(answered, message),
        }
        // Last, so that a page that dies here has stored the notice or will hear the answer again.
        self.requests.push(Request::Forget { id });
    }

    pub(super) fn fetched(&mut self, reply: Result<Snapshot, Failure>) {
        let snapshot = match reply {
            Ok(snapshot) => snapshot,
            Err(Failure::Unreachable) => return self.back_off(),
            Err(Failure::SignedOut | Failure::Refused(_)) => {
                return self.exchange = Exchange::Paused;
            }
            Err(Failure::OtherRules { .. }) => {
                self.other_rules = true;
                return self.end_exchange();
            }
        };
        if self.confirmed().is_some_and(|view| snapshot.view.sequence < view.sequence) {
            return self.back_off();
        }
        self.end_exchange();
        self.wants_refresh = false;
        let withdrawn = self.out_of_sync.take().unwrap_or_default();
        let fresh = Confirmed::new(snapshot);
        match self.confirmed.take() {
            None => {
                self.requests.push(Request::Show { view: fresh.view.clone(), log: fresh.log() })
            }
            Some(old) if old.view == fresh.view && withdrawn.is_empty() => {}
            Some(old) => {
                self.mismatches += 1;
                self.requests.push(Request::Correct(fresh.correction(old.view, withdrawn)));
            }
        }
        self.confirmed = Some(fresh);
    }

    fn accepted(&mut self, Queued { request, shown, .. }: Queued, receipt: Receipt) {
        let as_predicted = request.predicted_hash == Some(receipt.hash);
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
            .then(|| [shown.events, self.drop_dependants(request, None)].concat());

        let Some(confirmed) = &mut self.confirmed else { return };
        let from = confirmed.advance(view, events);
        if let Some(withdrawn) = withdrawn {
            self.mismatches += 1;
            self.requests.push(Request::Correct(confirmed.correction(from, withdrawn)));
        }
    }

    fn refused(&mut self, Queued { request, shown, .. }: Queued, message: String) {
        let shown = shown.map(|shown| shown.events).unwrap_or_default();
        self.report(&request, &shown, &[], Verdict::Refused);
        let withdrawn = [shown, self.drop_dependants(&request, Some(message))].concat();
        self.out_of_sync.get_or_insert_default().extend(withdrawn);
    }

    /// Drops what was queued on a false state, tells the player, and returns what it had shown.
    fn drop_dependants(&mut self, request: &CommandRequest, refusal: Option<String>) -> Vec<Event> {
        let dependants = self.outbox.take_dependants(request);
        let lost = dependants.iter().map(|queued| &queued.request);
        let lost = lost.chain(refusal.is_some().then_some(request));
        let dropped = lost.filter(|lost| !lost.command.is_automatic()).count() as u32;
        if dropped > 0 {
            self.requests.push(Request::Notify(Notice { refusal, dropped }));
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
