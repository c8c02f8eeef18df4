//! A thread with one connection. Jobs that arrive together share a transaction, and so one sync.

use std::{
    error::Error,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::mpsc::{self, Receiver, SyncSender},
    thread::{self, JoinHandle},
    time::Duration,
};

use tokio::sync::oneshot;

use super::{Access, Database, Session, StoreError, TokenHash, sql::SqlError};

const MAX_WAITING: usize = 8192;
const MAX_BATCH: usize = 256;

/// Sends a job's result. Dropping it instead tells the caller that nothing is promised.
type Reply = Box<dyn FnOnce()>;
type Work = Box<dyn FnOnce(&mut Session) -> Result<Reply, SqlError> + Send>;

struct Job {
    /// Every process takes its row locks in this order, so that batches do not deadlock.
    order: TokenHash,
    work: Work,
}

pub(super) struct DbWorker {
    // Fields drop in order: closing the queue is what lets the thread end.
    jobs: SyncSender<Job>,
    _thread: Joined,
}

struct Joined(Option<JoinHandle<()>>);

impl Drop for Joined {
    fn drop(&mut self) {
        self.0.take().map(JoinHandle::join);
    }
}

impl DbWorker {
    pub fn spawn(database: Database, access: Access, player_bytes: u64) -> anyhow::Result<Self> {
        let (jobs, queue) = mpsc::sync_channel(MAX_WAITING);
        let mut worker = Connection { database, access, player_bytes, session: None };
        // At once, so that even an idle server holds the lock by which `augury restore` sees it.
        worker.session = Some(worker.connect()?);
        let thread =
            thread::Builder::new().name("store".into()).spawn(move || worker.run(&queue))?;
        Ok(Self { jobs, _thread: Joined(Some(thread)) })
    }

    pub async fn run<T: Send + 'static>(
        &self,
        order: TokenHash,
        task: impl FnOnce(&mut Session) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        let (reply, result) = oneshot::channel();
        let work: Work = Box::new(move |session| match task(session) {
            Err(StoreError::Sql(error)) => Err(error),
            // A refusal waits for the commit too, since it may rest on the batch's own writes.
            result => Ok(Box::new(move || drop(reply.send(result)))),
        });
        self.jobs.try_send(Job { order, work }).map_err(|_| StoreError::Unavailable)?;
        result.await.unwrap_or(Err(StoreError::Unavailable))
    }
}

/// A sync costs more than the commands in it, so a crowd is given a moment to gather. A player
/// alone never waits, and nor does a backlog.
fn linger_after(batch: usize) -> Duration {
    let company = if batch == MAX_BATCH { 0 } else { (batch - 1).min(12) };
    Duration::from_micros(250 * company as u64)
}

/// The thread's side of a worker.
struct Connection {
    database: Database,
    access: Access,
    player_bytes: u64,
    session: Option<Session>,
}

impl Connection {
    fn connect(&self) -> Result<Session, SqlError> {
        let session = Session::new(self.database.connect(Access::Write)?);
        Ok(Session { player_bytes: self.player_bytes, ..session })
    }

    fn run(mut self, queue: &Receiver<Job>) {
        let mut linger = Duration::ZERO;
        while let Ok(first) = queue.recv() {
            let mut batch = vec![first];
            if self.access == Access::Write {
                thread::sleep(linger);
                batch.extend(queue.try_iter().take(MAX_BATCH - 1));
                linger = linger_after(batch.len());
                batch.sort_by_key(|job| job.order);
            }
            match catch_unwind(AssertUnwindSafe(|| self.perform(batch))) {
                Ok(Ok(replies)) => replies.into_iter().for_each(|reply| reply()),
                Ok(Err(error)) => {
                    tracing::error!(error = &error as &dyn Error, "the database failed")
                }
                Err(_) => tracing::error!("a job panicked, and its batch was rolled back"),
            }
        }
    }

    /// A failure drops the session, which rolls back and forgets all that it had cached.
    fn perform(&mut self, batch: Vec<Job>) -> Result<Vec<Reply>, SqlError> {
        let mut session = match self.session.take() {
            Some(session) => session,
            None => self.connect()?,
        };
        match self.access {
            Access::Write => session.sql.begin()?,
            Access::Read => session.sql.begin_reading()?,
        }
        let replies = batch.into_iter().map(|job| (job.work)(&mut session));
        let replies = replies.collect::<Result<_, _>>()?;
        session.sql.commit()?;
        self.session = Some(session);
        Ok(replies)
    }
}
