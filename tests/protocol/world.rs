//! Pages, an authority, and the packets between them, which move only when the test says so.

use std::sync::Arc;

use augury_sim::{
    content::{Content, DiceMode},
    dice::SecretKey,
    event::Event,
    protocol::{
        CommandRequest, MemoryAuthority,
        predictor::{Blocked, Failure, Input, Link, Predictor, Request, Snapshot},
    },
    run::{Command, RunOptions},
};
use uuid::Uuid;

use crate::page::{Page, present_log};

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "a test has few packets, and matches them plainly")]
pub enum Packet {
    Command(CommandRequest),
    Fetch(u32),
    /// A reply, or the page's own timer or storage.
    Input(Input),
}

pub struct World {
    pub authority: MemoryAuthority,
    pub pages: Vec<Page>,
    /// Oldest first, each with the page that it is from or for.
    pub wire: Vec<(usize, Packet)>,
    /// Every command that a page took from its player.
    pub acted: Vec<(Uuid, Command)>,
}

impl World {
    /// A new run with one page open on it.
    pub fn new(content: &Arc<Content>, dice: DiceMode, seed: u64) -> Self {
        let options = RunOptions { dice, ..RunOptions::default() };
        let authority =
            MemoryAuthority::start(Arc::clone(content), &options, SecretKey::from_seed(seed));
        let authority = authority.expect("shipped content starts");
        let mut world = Self { authority, pages: Vec::new(), wire: Vec::new(), acted: Vec::new() };
        world.open(Vec::new());
        world.settle();
        world
    }

    pub fn open(&mut self, outbox: Vec<CommandRequest>) -> usize {
        let (predictor, requests) = Predictor::open(outbox.clone());
        self.pages.push(Page { predictor, outbox, ..Page::default() });
        let page = self.pages.len() - 1;
        self.perform(page, requests);
        page
    }

    /// Returns what the page leaves in storage. What it has sent may still arrive.
    pub fn close(&mut self, page: usize) -> Vec<CommandRequest> {
        self.pages[page].closed = true;
        std::mem::take(&mut self.pages[page].outbox)
    }

    pub fn adopt(&mut self, page: usize, outbox: Vec<CommandRequest>) {
        self.pages[page].outbox.extend(outbox.clone());
        self.tell(page, Input::Adopted(outbox));
    }

    pub fn act(&mut self, page: usize, command: Command) -> Result<Uuid, Blocked> {
        let id = Uuid::from_u128(self.acted.len() as u128);
        let requests = self.pages[page].predictor.act(id, command.clone())?;
        self.acted.push((id, command));
        self.perform(page, requests);
        Ok(id)
    }

    pub fn tell(&mut self, page: usize, input: Input) {
        if !self.pages[page].closed {
            let requests = self.pages[page].predictor.handle(input);
            self.perform(page, requests);
        }
    }

    pub fn deliver(&mut self, index: usize) {
        let (page, packet) = self.wire.remove(index);
        let input = match packet {
            Packet::Input(input) => return self.tell(page, input),
            Packet::Command(request) => Input::Replied {
                id: request.command_id,
                reply: self.authority.submit(&request).map_err(Failure::from),
            },
            Packet::Fetch(ticket) => Input::Fetched { ticket, reply: Ok(self.snapshot()) },
        };
        self.wire.push((page, Packet::Input(input)));
    }

    /// The sender hears `failure` instead. Timers and storage never fail.
    pub fn fail(&mut self, index: usize, failure: Failure) {
        let (page, packet) = self.wire.remove(index);
        let input = match packet {
            Packet::Command(CommandRequest { command_id: id, .. })
            | Packet::Input(Input::Replied { id, .. }) => {
                Input::Replied { id, reply: Err(failure) }
            }
            Packet::Fetch(ticket) | Packet::Input(Input::Fetched { ticket, .. }) => {
                Input::Fetched { ticket, reply: Err(failure) }
            }
            Packet::Input(local) => local,
        };
        self.tell(page, input);
    }

    /// Delivers the oldest packet, `count` times.
    pub fn step(&mut self, count: usize) {
        (0..count).for_each(|_| self.deliver(0));
    }

    /// Delivers everything, in order, until the network is quiet.
    pub fn settle(&mut self) {
        for _ in 0..10_000 {
            if self.wire.is_empty() {
                return;
            }
            self.deliver(0);
        }
        panic!("the network never fell quiet");
    }

    /// The ids of the commands that the authority applied, in order.
    pub fn applied(&self) -> Vec<Uuid> {
        let requests = self.authority.journal().iter().filter_map(|entry| entry.request());
        requests.map(|request| request.command_id).collect()
    }

    #[track_caller]
    pub fn assert_true_to_authority(&self, page: usize) {
        let page = &self.pages[page];
        let Snapshot { view, steps, .. } = self.snapshot();
        let log: Vec<Event> = steps.into_iter().flat_map(|step| step.events).collect();
        assert_eq!(page.predictor.link(), Link::Synced);
        assert_eq!(page.view.as_ref(), Some(&view));
        assert_eq!(present_log(&page.log), present_log(&log));
        assert_eq!(page.outbox, []);
    }

    fn snapshot(&self) -> Snapshot {
        let view = self.authority.view().clone();
        let steps = self.authority.steps_from(view.log_start());
        Snapshot { content: Arc::new(self.authority.content().without_secrets()), view, steps }
    }

    fn perform(&mut self, index: usize, requests: Vec<Request>) {
        let page = &mut self.pages[index];
        let mut post = |packet| self.wire.push((index, packet));
        for request in requests {
            match request {
                Request::Show { view, log } => (page.view, page.log) = (Some(view), log),
                Request::Animate { events, view } => {
                    page.log.extend(events);
                    page.view = view;
                }
                Request::Correct(correction) => {
                    (page.view, page.log) = (Some(correction.view.clone()), correction.log.clone());
                    page.corrections.push(*correction);
                }
                Request::Persist { request } => {
                    post(Packet::Input(Input::Persisted(request.command_id)));
                    page.outbox.push(request);
                }
                Request::Forget { id } => page.outbox.retain(|stored| stored.command_id != id),
                Request::Send { request } => {
                    let is_it = |stored: &CommandRequest| stored.command_id == request.command_id;
                    assert!(page.outbox.iter().any(is_it), "sent before it was stored");
                    post(Packet::Command(request));
                }
                Request::Refetch { ticket } => post(Packet::Fetch(ticket)),
                Request::WakeAfter { millis } => {
                    page.waits.push(millis);
                    post(Packet::Input(Input::Wake));
                }
                Request::Notify(notice) => page.notices.push(notice),
                Request::Report(comparison) => page.verdicts.push(comparison.verdict),
                Request::Reload => page.reloaded = true,
            }
        }
    }
}
