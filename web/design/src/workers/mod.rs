//! Trials shared out among web workers, a short chunk at a time.
//!
//! Dropping the future of [`count`] cancels it: no more chunks are sent.

mod handle;
mod job;

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use augury_stage::browser::now;
use futures::{future::try_join_all, lock::Mutex};
use leptos::prelude::location;
use web_sys::UrlSearchParams;

pub use handle::WorkerFailed;
pub use job::{Count, Job};

use handle::WorkerHandle;

const MOST_WORKERS: usize = 8;
/// How long a chunk should take, which is also how long the next edit waits for a worker.
const CHUNK_MILLIS: f64 = 25.0;
const LONGEST_CHUNK_MILLIS: f64 = 100.0;
const FIRST_CHUNK: u32 = 16;
/// Progress is reported once this many trials are in, and otherwise by the clock.
const FIRST_REPORT: u32 = 1000;
const REPORT_MILLIS: f64 = 150.0;

thread_local! {
    static WORKERS: Rc<[Mutex<WorkerHandle>]> = (0..worker_count()).map(|_| Mutex::default()).collect();
}

/// One for each core, unless the address has `?workers=N`.
fn worker_count() -> usize {
    let query = location().search().and_then(|query| UrlSearchParams::new_with_str(&query));
    let asked = query.ok().and_then(|query| query.get("workers")?.parse().ok());
    let cores = leptos::prelude::window().navigator().hardware_concurrency() as usize;
    asked.unwrap_or(cores).clamp(1, MOST_WORKERS)
}

/// The trials to send next, after `chunk` of them took `worked` milliseconds and their reply then
/// `waited` for the page. A page that paints slowly gets longer chunks, never shorter ones.
fn next_chunk(chunk: u32, worked: f64, waited: f64) -> u32 {
    let growth = (waited.clamp(CHUNK_MILLIS, LONGEST_CHUNK_MILLIS) / worked).min(6.0);
    ((f64::from(chunk) * growth) as u32).max(1)
}

/// Runs trials `0..trials` of `seed`, and shows `progress` the sum so far now and then.
pub async fn count<C: Count>(
    job: &Job,
    seed: u32,
    trials: u32,
    progress: impl Fn(&C),
) -> Result<C, WorkerFailed> {
    let job = serde_json::to_string(job).map_err(|_| WorkerFailed)?.into();
    let (sum, sent, counted) = (RefCell::new(C::default()), Cell::new(0), Cell::new(0));
    let reported_at = Cell::new(now());
    let add = |part: C, size: u32| {
        sum.borrow_mut().merge(&part);
        let before = counted.replace(counted.get() + size);
        let is_first = before < FIRST_REPORT && counted.get() >= FIRST_REPORT;
        if counted.get() < trials && (is_first || now() - reported_at.get() >= REPORT_MILLIS) {
            progress(&sum.borrow());
            reported_at.set(now());
        }
    };
    let workers = WORKERS.with(Rc::clone);
    let work = async |worker: &Mutex<WorkerHandle>| -> Result<(), WorkerFailed> {
        let mut size = FIRST_CHUNK;
        while sent.get() < trials {
            let mut worker = worker.lock().await;
            worker.ready().await?;
            // The last chunks shrink, so that the workers finish together.
            let left = trials - sent.get();
            let chunk = size.min((left / workers.len() as u32).max(size / 4).max(1)).min(left);
            let (first, began) = (sent.replace(sent.get() + chunk), now());
            if chunk > 0 {
                let (part, worked) = worker.run(&job, seed, first..first + chunk).await?;
                size = next_chunk(chunk, worked, now() - began - worked);
                add(part, chunk);
            }
        }
        Ok(())
    };
    try_join_all(workers.iter().map(work)).await?;
    Ok(sum.take())
}
