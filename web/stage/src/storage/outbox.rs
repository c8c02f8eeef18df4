//! Unanswered commands, one record each, kept so that closing the page loses none.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
};

use augury_sim::protocol::CommandRequest;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Change, Database, Lock, StorageError, Store};
use crate::browser::random_id;

/// The version of [`Record`], stored in each. Release 0.1.0 wrote this one too.
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Record {
    format: u32,
    run: Uuid,
    tab: Uuid,
    request: CommandRequest,
}

/// One tab's queue. A lock marks a queue as attended, so a free lock means an orphan.
pub struct Outbox {
    database: Database,
    tab: Uuid,
    /// Those of this tab's queue and of the queues that it has adopted.
    locks: RefCell<BTreeMap<Uuid, Lock>>,
    /// The commands that [`Self::adopt`] has handed over.
    adopted: RefCell<BTreeSet<Uuid>>,
}

impl Outbox {
    pub async fn open() -> Result<Self, StorageError> {
        let (database, tab) = (Database::open().await?, random_id());
        let outbox = Self { database, tab, locks: RefCell::default(), adopted: RefCell::default() };
        outbox.attend(tab).await;
        Ok(outbox)
    }

    pub async fn store(&self, run: Uuid, request: CommandRequest) -> Result<(), StorageError> {
        let key = key(run, request.command_id);
        let record = Record { format: FORMAT, run, tab: self.tab, request };
        let value = serde_wasm_bindgen::to_value(&record).map_err(|_| StorageError)?;
        self.database.write(Store::Outbox, &[Change::Put(key, value)]).await
    }

    pub async fn remove(&self, run: Uuid, command: Uuid) -> Result<(), StorageError> {
        self.database.write(Store::Outbox, &[Change::Delete(key(run, command))]).await
    }

    /// Removes every tab's commands for one run, or else for all.
    pub async fn clear(&self, only: Option<Uuid>) -> Result<(), StorageError> {
        let prefix = only.map(|run| run.to_string()).unwrap_or_default();
        let delete = |record: &Record| Change::Delete(key(record.run, record.request.command_id));
        let changes: Vec<_> = records(&self.database, &prefix).await?.iter().map(delete).collect();
        self.database.write(Store::Outbox, &changes).await
    }

    /// Takes over the queues that closed tabs left, and returns their commands run by run, in the
    /// order they were played.
    pub async fn adopt(&self) -> Result<Vec<(Uuid, Vec<CommandRequest>)>, StorageError> {
        let mut queues = BTreeMap::<_, BTreeMap<_, _>>::new();
        for Record { run, tab, request, .. } in records(&self.database, "").await? {
            if tab != self.tab && !self.adopted.borrow().contains(&request.command_id) {
                queues.entry((run, tab)).or_default().insert(request.expected_sequence, request);
            }
        }
        let mut orphans = Vec::new();
        for ((run, tab), queue) in queues {
            if self.attend(tab).await {
                self.adopted.borrow_mut().extend(queue.values().map(|request| request.command_id));
                orphans.push((run, queue.into_values().collect()));
            }
        }
        Ok(orphans)
    }

    /// Whether the queue is this tab's to send, since no other attends it.
    async fn attend(&self, tab: Uuid) -> bool {
        if self.locks.borrow().contains_key(&tab) {
            return true;
        }
        match Lock::try_take(&format!("augury queue {tab}")).await {
            Ok(Some(lock)) => self.locks.borrow_mut().insert(tab, lock).is_none(),
            Ok(None) => false,
            // A page on plain HTTP has no locks. Sending twice is harmless, and never sending is not.
            Err(StorageError) => true,
        }
    }
}

fn key(run: Uuid, command: Uuid) -> String {
    format!("{run}/{command}")
}

/// A record that this release cannot read is left for one that can.
async fn records(database: &Database, prefix: &str) -> Result<Vec<Record>, StorageError> {
    let values = database.read(Store::Outbox, prefix).await?;
    let records = values.into_iter().filter_map(|value| serde_wasm_bindgen::from_value(value).ok());
    Ok(records.filter(|record: &Record| record.format == FORMAT).collect())
}

#[cfg(test)]
mod tests {
    use augury_sim::{digest::Digest, run::Command};
    use gloo_timers::future::TimeoutFuture;
    use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

    use super::*;

    wasm_bindgen_test_configure!(run_in_browser);

    async fn tab() -> Outbox {
        Outbox::open().await.unwrap()
    }

    /// The tests share one database, so each looks only at its own runs.
    async fn adopt(outbox: &Outbox, run: Uuid) -> Vec<CommandRequest> {
        let orphans = outbox.adopt().await.unwrap().into_iter();
        orphans.filter(|(each, _)| *each == run).flat_map(|(_, queue)| queue).collect()
    }

    async fn play(outbox: &Outbox, run: Uuid, moves: u32) -> Vec<CommandRequest> {
        let mut requests = Vec::new();
        for sequence in 0..moves {
            let request = CommandRequest {
                command_id: random_id(),
                expected_sequence: sequence,
                expected_hash: Digest::of(&sequence),
                command: Command::Retreat {},
                predicted_hash: Some(Digest::of(&(sequence + 1))),
            };
            outbox.store(run, request.clone()).await.unwrap();
            requests.push(request);
        }
        requests
    }

    /// The browser frees a lock a moment after it is dropped.
    async fn close(outbox: Outbox) {
        let name = format!("augury queue {}", outbox.tab);
        drop(outbox);
        while Lock::try_take(&name).await.unwrap().is_none() {
            TimeoutFuture::new(5).await;
        }
        TimeoutFuture::new(50).await;
    }

    #[wasm_bindgen_test]
    async fn a_closed_tabs_unanswered_commands_are_adopted_once_and_in_order() {
        let (run, first) = (random_id(), tab().await);
        let requests = play(&first, run, 12).await;
        first.remove(run, requests[0].command_id).await.unwrap();
        close(first).await;

        let (second, third) = (tab().await, tab().await);
        assert_eq!(adopt(&second, run).await, requests[1..]);
        assert_eq!(adopt(&second, run).await, []);
        assert_eq!(adopt(&third, run).await, []);
    }

    #[wasm_bindgen_test]
    async fn an_open_tab_keeps_its_queue() {
        let (run, first, second) = (random_id(), tab().await, tab().await);
        play(&first, run, 2).await;
        assert_eq!(adopt(&first, run).await, []);
        assert_eq!(adopt(&second, run).await, []);
    }

    #[wasm_bindgen_test]
    async fn clearing_a_run_leaves_the_commands_of_another() {
        let (cleared, kept, first) = (random_id(), random_id(), tab().await);
        play(&first, cleared, 2).await;
        let requests = play(&first, kept, 3).await;
        close(first).await;

        let second = tab().await;
        second.clear(Some(cleared)).await.unwrap();
        let mut orphans = second.adopt().await.unwrap();
        orphans.retain(|(run, _)| [cleared, kept].contains(run));
        assert_eq!(orphans, [(kept, requests)]);
    }
}
