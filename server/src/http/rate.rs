//! How fast one caller may go. Each server process counts for itself.

use std::{
    net::IpAddr,
    num::NonZeroUsize,
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use lru::LruCache;

use super::Error;
use crate::store::TokenHash;

/// How much unused allowance a caller can save up.
const BURST: Duration = Duration::from_secs(5);
const CALLERS: NonZeroUsize = NonZeroUsize::new(65_536).expect("not zero");

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Caller {
    Token(TokenHash),
    /// For the calls that come before a token.
    Address(IpAddr),
}

impl From<TokenHash> for Caller {
    fn from(token: TokenHash) -> Self {
        Self::Token(token)
    }
}

/// What a call counts as, in plain requests.
#[derive(Clone, Copy)]
pub enum Cost {
    Request = 1,
    NewPlayer = 10,
    WholeJournal = 100,
}

pub struct Limiter {
    interval: Duration,
    /// When each caller will have paid for its calls so far.
    paid_up: Mutex<LruCache<Caller, Instant>>,
}

impl Limiter {
    pub fn new(per_second: u32) -> Self {
        let interval = Duration::from_secs(1) / per_second.max(1);
        Self { interval, paid_up: Mutex::new(LruCache::sparse(CALLERS)) }
    }

    pub fn admit(&self, caller: impl Into<Caller>, cost: Cost) -> Result<(), Error> {
        self.admit_at(Instant::now(), caller.into(), cost)
    }

    fn admit_at(&self, now: Instant, caller: Caller, cost: Cost) -> Result<(), Error> {
        let mut callers = self.paid_up.lock().unwrap_or_else(PoisonError::into_inner);
        let paid_up = callers.get_or_insert_mut(caller, || now);
        if *paid_up >= now + BURST {
            return Err(Error::TooFast);
        }
        *paid_up = now.max(*paid_up) + self.interval * cost as u32;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_caller_gets_a_burst_and_then_the_steady_rate() {
        let (limiter, start) = (Limiter::new(10), Instant::now());
        let admitted = |caller, seconds| {
            let now = start + Duration::from_secs(seconds);
            let admit = |_: &u32| {
                limiter.admit_at(now, Caller::Token(TokenHash::of(&caller)), Cost::Request).is_ok()
            };
            (0..1000).filter(admit).count()
        };
        assert_eq!(
            [admitted(1, 0), admitted(1, 1), admitted(2, 1), admitted(1, 99)],
            [50, 10, 50, 50]
        );
    }
}
