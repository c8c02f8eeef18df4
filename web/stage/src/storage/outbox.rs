//! Unanswered commands, one record each, kept so that closing the page loses none.

use std::{cell::RefCell, collections::BTreeMap};

use augury_sim::protocol::CommandRequest;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Change, Database, Lock, StorageError, Store};
use crate::browser::random_id;

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Record {
    format: u32,
    run: Uuid,
    tab: Uuid,
    request: CommandRequest,
}

/// One tab's queue for one run. A lock marks a queue as attended, so a free lock means an orphan.
pub struct Outbox {
    database: Database,
    run: Uuid,
    tab: Uuid,
    /// This tab's queue and those that it has adopted.
    attended: RefCell<BTreeMap<Uuid, Option<Lock>>>,
}

impl Outbox {
    pub async fn open(database: Database, run: Uuid) -> Self {
        let outbox = Self { database, run, tab: random_id(), attended: RefCell::default() };
        outbox.attend(outbox.tab).await;
        outbox
    }

    /// The runs for which any tab has commands waiting.
    pub async fn waiting_runs(database: &Database) -> Result<Vec<Uuid>, StorageError> {
        let mut runs: Vec<_> =
            records(database, "").await?.iter().map(|record| record.run).collect();
        runs.dedup();
        Ok(runs)
    }

    pub async fn store(&self, request: CommandRequest) -> Result<(), StorageError> {
        let key = self.key(request.command_id);
        let record = Record { format: FORMAT, run: self.run, tab: self.tab, request };
        let value = serde_wasm_bindgen::to_value(&record).map_err(|_| StorageError)?;
        self.database.write(Store::Outbox, &[Change::Put(key, value)]).await
    }

    pub async fn remove(&self, command: Uuid) -> Result<(), StorageError> {
        self.database.write(Store::Outbox, &[Change::Delete(self.key(command))]).await
    }

    /// Takes over the queues that closed tabs left for this run, and returns their commands, each
    /// queue in the order it was played.
    pub async fn adopt(&self) -> Result<Vec<CommandRequest>, StorageError> {
        let mut queues = BTreeMap::<_, BTreeMap<_, _>>::new();
        for Record { tab, request, .. } in records(&self.database, &self.run.to_string()).await? {
            queues.entry(tab).or_default().insert(request.expected_sequence, request);
        }
        let mut adopted = Vec::new();
        for (tab, queue) in queues {
            if self.attend(tab).await {
                adopted.extend(queue.into_values());
            }
        }
        Ok(adopted)
    }

    /// Whether the queue was unattended, and is now this tab's to send.
    async fn attend(&self, tab: Uuid) -> bool {
        let lock = match Lock::try_take(&format!("augury queue {tab}")).await {
            Ok(None) => return false,
            Ok(lock) => lock,
            // A page on plain HTTP has no locks. Sending twice is harmless, and never sending is not.
            Err(StorageError) => None,
        };
        self.attended.borrow_mut().insert(tab, lock).is_none()
    }

    fn key(&self, command: Uuid) -> String {
        format!("{}/{command}", self.run)
    }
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

    async fn tab(run: Uuid) -> Outbox {
        Outbox::open(Database::open().await.unwrap(), run).await
    }

    async fn play(outbox: &Outbox, moves: u32) -> Vec<CommandRequest> {
        let mut requests = Vec::new();
        for sequence in 0..moves {
            let request = CommandRequest {
                command_id: random_id(),
                expected_sequence: sequence,
                expected_hash: Digest::of(&sequence),
                command: Command::Retreat {},
                predicted_hash: Some(Digest::of(&(sequence + 1))),
            };
            outbox.store(request.clone()).await.unwrap();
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
        let run = random_id();
        let first = tab(run).await;
        let requests = play(&first, 12).await;
        first.remove(requests[0].command_id).await.unwrap();
        close(first).await;

        let (second, third) = (tab(run).await, tab(run).await);
        assert_eq!(second.adopt().await.unwrap(), requests[1..]);
        assert_eq!(second.adopt().await.unwrap(), []);
        assert_eq!(third.adopt().await.unwrap(), []);
    }

    #[wasm_bindgen_test]
    async fn an_open_tab_keeps_its_queue() {
        let run = random_id();
        let (first, second) = (tab(run).await, tab(run).await);
        play(&first, 2).await;
        assert_eq!(first.adopt().await.unwrap(), []);
        assert_eq!(second.adopt().await.unwrap(), []);
    }

    #[wasm_bindgen_test]
    async fn a_run_never_adopts_another_runs_commands() {
        let (run, other) = (random_id(), random_id());
        let first = tab(run).await;
        play(&first, 2).await;
        close(first).await;

        let second = tab(other).await;
        assert_eq!(second.adopt().await.unwrap(), []);
        let waiting = Outbox::waiting_runs(&second.database).await.unwrap();
        assert!(waiting.contains(&run) && !waiting.contains(&other));
    }
}
