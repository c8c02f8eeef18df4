//! The client's half of the protocol: show each command at once, send it, and correct what the
//! authority decides otherwise.

mod confirmed;
mod io;
mod outbox;
mod reconcile;
mod reply;
mod skew;

use std::sync::Arc;

use uuid::Uuid;

pub use io::{Blocked, Comparison, Correction, Input, Link, Notice, Request, Snapshot, Verdict};
pub use reply::{Failure, check_reply};

use self::{
    confirmed::Confirmed,
    outbox::{Outbox, Queued},
};
use super::CommandRequest;
use crate::{
    content::Content,
    digest::Digest,
    event::Event,
    run::{Command, Prediction, View},
};

const FIRST_RETRY_MILLIS: u32 = 250;
const LONGEST_RETRY_MILLIS: u32 = 4_000;

/// A state machine with no page, timer or socket: each call returns [`Request`]s for its host to
/// perform, and their results come back as [`Input`]s. Late and repeated inputs are harmless.
#[derive(Clone, Debug, Default)]
pub struct Predictor {
    /// Absent until the run has been fetched.
    confirmed: Option<Confirmed>,
    outbox: Outbox,
    exchange: Exchange,
    /// Exchanges that have failed in a row.
    failures: u32,
    /// Why the last exchange failed, until one succeeds.
    failure: Option<Failure>,
    /// Numbers the fetches, so that only the latest is believed.
    ticket: u32,
    /// Present while the authority is known to be elsewhere: the events that were shown in vain.
    /// The player cannot act until a fetch has put that right.
    out_of_sync: Option<Vec<Event>>,
    /// The authority's last answer put the run before what it had confirmed. One such answer may
    /// be an old one that came late; a second, asked for afterwards, is believed.
    seems_rolled_back: bool,
    last_false_prediction: Option<FalsePrediction>,
    wants_refresh: bool,
    other_rules: bool,
    skew_next: bool,
    mismatches: u32,
    requests: Vec<Request>,
}

/// A predicted state that never came about. Commands chosen on it are lost for the same cause.
#[derive(Clone, Debug)]
struct FalsePrediction {
    hash: Digest,
    refusal: Option<String>,
}

/// At most one exchange with the authority is open at a time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Exchange {
    #[default]
    Idle,
    Sending,
    Fetching,
    BackingOff,
    Paused,
    Reloading,
}

impl Predictor {
    /// Opens a run: sends what earlier pages left in the `outbox`, then fetches the run.
    pub fn open(outbox: Vec<CommandRequest>) -> (Self, Vec<Request>) {
        let mut predictor = Self { out_of_sync: Some(Vec::new()), ..Self::default() };
        let requests = predictor.handle(Input::Adopted(outbox));
        (predictor, requests)
    }

    /// The player acts. `id` is a fresh UUID.
    pub fn act(&mut self, id: Uuid, command: Command) -> Result<Vec<Request>, Blocked> {
        let (content, view) = self.content().zip(self.view()).ok_or(Blocked::Waiting)?;
        let mut shown = if command.is_predicted() {
            view.predict(content, &command)?
        } else {
            view.check(content, &command)?;
            Prediction { events: Vec::new(), view: None }
        };
        let skewed = self.skew_next.then(|| skew::mispredict(view, content, &command, &shown));
        let mut request = CommandRequest::new(id, view, command);
        if let Some(skewed) = skewed.flatten() {
            shown = skewed;
            self.skew_next = false;
        }
        request.predicted_hash = shown.view.as_ref().map(View::hash);

        if shown.view.is_some() || !shown.events.is_empty() {
            let Prediction { events, view } = shown.clone();
            self.requests.push(Request::Animate { events, view });
        }
        self.requests.push(Request::Persist { request: request.clone() });
        self.outbox.push(Queued { request, shown: Some(shown), persisted: false });
        if self.exchange == Exchange::Fetching {
            // A refresh must not hold up a command, whose own reply will tell as much.
            self.exchange = Exchange::Idle;
        }
        Ok(self.proceed())
    }

    pub fn handle(&mut self, input: Input) -> Vec<Request> {
        match input {
            Input::Persisted(id) => {
                if let Some(queued) = self.outbox.find(id) {
                    queued.persisted = true;
                }
            }
            Input::Replied { id, reply } => self.replied(id, reply),
            Input::Fetched { ticket, reply } => {
                if self.exchange == Exchange::Fetching && ticket == self.ticket {
                    self.fetched(reply);
                }
            }
            Input::Wake => {
                if matches!(self.exchange, Exchange::BackingOff | Exchange::Paused) {
                    self.exchange = Exchange::Idle;
                }
            }
            Input::Refresh => {
                self.wants_refresh = true;
                if self.exchange == Exchange::Fetching {
                    self.exchange = Exchange::Idle;
                }
            }
            Input::Adopted(requests) => {
                for request in requests {
                    if self.outbox.find(request.command_id).is_none() {
                        self.outbox.push(Queued { request, shown: None, persisted: true });
                    }
                }
                if self.exchange == Exchange::Fetching && self.unsent() > 0 {
                    self.exchange = Exchange::Idle;
                }
            }
        }
        self.proceed()
    }

    /// The view on which the player's next command will be played. Absent while the player has
    /// to wait for the authority.
    pub fn view(&self) -> Option<&View> {
        if self.out_of_sync.is_some() || self.other_rules {
            return None;
        }
        match self.outbox.last() {
            Some(queued) => queued.shown.as_ref()?.view.as_ref(),
            None => self.confirmed(),
        }
    }

    /// The latest view that the authority has vouched for.
    pub fn confirmed(&self) -> Option<&View> {
        self.confirmed.as_ref().map(|confirmed| &confirmed.view)
    }

    pub fn content(&self) -> Option<&Arc<Content>> {
        self.confirmed.as_ref().map(|confirmed| &confirmed.content)
    }

    pub fn link(&self) -> Link {
        match self.exchange {
            Exchange::Paused => Link::Paused,
            _ if self.failures > 0 => Link::Offline,
            _ if self.unsent() > 0 || self.view().is_none() => Link::Pending,
            _ => Link::Synced,
        }
    }

    /// Why the link is offline or paused.
    pub fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }

    /// How many commands await the authority's answer.
    pub fn unsent(&self) -> usize {
        self.outbox.len()
    }

    /// How many of those the player chose, leaving out what the page sends by itself.
    pub fn unsent_moves(&self) -> usize {
        self.outbox.moves()
    }

    /// How many corrections there have been.
    pub fn mismatches(&self) -> u32 {
        self.mismatches
    }

    /// Makes the next prediction that rolls open dice a wrong one, or stops doing so.
    pub fn set_skew(&mut self, skew_next: bool) {
        self.skew_next = skew_next;
    }

    pub fn will_skew(&self) -> bool {
        self.skew_next
    }

    /// Opens the next exchange if none is open, and hands over all that has been requested.
    fn proceed(&mut self) -> Vec<Request> {
        if self.exchange == Exchange::Idle {
            match self.outbox.first() {
                Some(Queued { request, persisted: true, .. }) => {
                    self.requests.push(Request::Send { request: request.clone() });
                    self.exchange = Exchange::Sending;
                }
                Some(_) => {}
                None if self.other_rules => {
                    self.requests.push(Request::Reload);
                    self.exchange = Exchange::Reloading;
                }
                None if self.out_of_sync.is_some() || self.wants_refresh => {
                    self.ticket += 1;
                    self.requests.push(Request::Refetch { ticket: self.ticket });
                    self.exchange = Exchange::Fetching;
                }
                None => {}
            }
        }
        std::mem::take(&mut self.requests)
    }

    /// Keeps the outbox as it is, and tries again if waiting can help.
    fn fail(&mut self, failure: Failure) {
        if failure.is_temporary() {
            let millis = FIRST_RETRY_MILLIS.saturating_mul(2u32.saturating_pow(self.failures));
            self.failures = self.failures.saturating_add(1);
            self.back_off(millis.min(LONGEST_RETRY_MILLIS));
        } else {
            self.exchange = Exchange::Paused;
        }
        self.failure = Some(failure);
    }

    fn back_off(&mut self, millis: u32) {
        self.requests.push(Request::WakeAfter { millis });
        self.exchange = Exchange::BackingOff;
    }

    fn end_exchange(&mut self) {
        (self.failures, self.failure) = (0, None);
        self.exchange = Exchange::Idle;
    }
}
