//! A browser tab reduced to what the player could see and what its storage holds.

use augury_sim::{
    event::Event,
    protocol::{
        CommandRequest,
        predictor::{Correction, Notice, Predictor, Verdict},
    },
    run::{RunEvent, View},
};

#[derive(Default)]
pub struct Page {
    pub predictor: Predictor,
    /// Built from the predictor's requests alone, as the real page's is.
    pub view: Option<View>,
    pub log: Vec<Event>,
    pub outbox: Vec<CommandRequest>,
    pub notices: Vec<Notice>,
    pub corrections: Vec<Correction>,
    pub verdicts: Vec<Verdict>,
    pub waits: Vec<u32>,
    pub reloaded: bool,
    pub closed: bool,
}

/// The events that the log shows: those since the latest attempt began.
pub fn present_log(events: &[Event]) -> &[Event] {
    let began = |event: &Event| matches!(event, Event::Run(RunEvent::AttemptBegan { .. }));
    &events[events.iter().rposition(began).unwrap_or(0)..]
}
