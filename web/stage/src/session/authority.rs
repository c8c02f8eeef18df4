//! Whoever decides a run's commands: a server, or the rules inside this page.

use std::{cell::RefCell, future::ready, pin::Pin, sync::Arc};

use augury_sim::protocol::{
    CommandRequest, MemoryAuthority, Receipt,
    predictor::{Failure, Snapshot},
};

pub type Reply<'a, T> = Pin<Box<dyn Future<Output = Result<T, Failure>> + 'a>>;

pub trait Authority {
    fn send(&self, request: CommandRequest) -> Reply<'_, Receipt>;

    fn fetch(&self) -> Reply<'_, Snapshot>;
}

impl Authority for RefCell<MemoryAuthority> {
    fn send(&self, request: CommandRequest) -> Reply<'_, Receipt> {
        Box::pin(ready(self.borrow_mut().submit(&request).map_err(Failure::from)))
    }

    fn fetch(&self) -> Reply<'_, Snapshot> {
        Box::pin(ready(Ok(snapshot(&self.borrow()))))
    }
}

pub fn snapshot(authority: &MemoryAuthority) -> Snapshot {
    let view = authority.view().clone();
    let steps = authority.steps_from(view.log_start());
    Snapshot { content: Arc::clone(authority.content()), view, steps }
}
