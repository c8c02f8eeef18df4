//! An allowance that a caller spends, and that time gives back.

use std::{
    hash::Hash,
    num::NonZeroUsize,
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use lru::LruCache;

use crate::http::Error;

const CALLERS: NonZeroUsize = NonZeroUsize::new(65_536).expect("not zero");

pub struct Limiter<Caller> {
    /// What is counted, as a refusal names it.
    what: &'static str,
    /// How long a whole allowance takes to come back.
    period: Duration,
    /// And how long one unit of it does.
    interval: Duration,
    /// When each caller will have paid for its calls so far.
    paid_up: Mutex<LruCache<Caller, Instant>>,
}

impl<Caller: Hash + Eq> Limiter<Caller> {
    /// A caller may spend the `allowance` at once, and has it back after `period`.
    pub fn new(what: &'static str, allowance: f64, period: Duration) -> Self {
        let paid_up = Mutex::new(LruCache::sparse(CALLERS));
        Self { what, period, interval: period.div_f64(allowance), paid_up }
    }

    pub fn admit(&self, caller: Caller, cost: u32) -> Result<(), Error> {
        self.admit_at(Instant::now(), caller, cost)
    }

    fn admit_at(&self, now: Instant, caller: Caller, cost: u32) -> Result<(), Error> {
        let mut callers = self.paid_up.lock().unwrap_or_else(PoisonError::into_inner);
        let paid_up = callers.get_or_insert_mut(caller, || now);
        if let Some(wait) = paid_up.checked_duration_since(now + self.period) {
            return Err(Error::TooFast { of: self.what, seconds: wait.as_secs() + 1 });
        }
        *paid_up = now.max(*paid_up) + self.interval * cost;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_caller_gets_a_burst_and_then_the_steady_rate() {
        let (limiter, start) =
            (Limiter::new("calls", 50.0, Duration::from_secs(5)), Instant::now());
        let admitted = |caller: u8, seconds| {
            let now = start + Duration::from_secs(seconds);
            (0..1000).filter(|_| limiter.admit_at(now, caller, 1).is_ok()).count()
        };
        assert_eq!(
            [admitted(1, 0), admitted(1, 1), admitted(2, 1), admitted(1, 99)],
            [50, 10, 50, 50]
        );
    }
}
