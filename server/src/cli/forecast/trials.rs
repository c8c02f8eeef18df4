//! Shares a forecast's trials among threads.

use std::{
    ops::Range,
    sync::atomic::{AtomicU32, Ordering},
    time::Duration,
};

use augury_sim::{
    content::Encounter,
    forecast::{Forecaster, MAX_TRIALS, Tally},
};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const MAX_THREADS: i64 = 256;
/// A run that ends sooner than this shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, clap::Args)]
pub struct Trials {
    /// How many fights to play [default: 10000, or 1000 of a pack's campaigns]
    #[arg(long, value_parser = value_parser!(u32).range(1..=i64::from(MAX_TRIALS)))]
    trials: Option<u32>,
    /// The same seed and number of trials always give the same figures
    #[arg(long, default_value_t = 1)]
    pub seed: u32,
    /// [default: one for each core]
    #[arg(long, value_parser = value_parser!(u16).range(1..=MAX_THREADS))]
    pub threads: Option<u16>,
}

impl Trials {
    pub fn count(self) -> u32 {
        self.trials.unwrap_or(10_000)
    }

    /// With another number of trials, unless one was asked for.
    pub fn or(self, trials: u32) -> Self {
        Self { trials: self.trials.or(Some(trials)), ..self }
    }

    pub fn tally(self, encounter: &Encounter) -> anyhow::Result<Tally> {
        let tallies = self.share(|ranges| {
            let (mut forecaster, mut tally) = (Forecaster::new(encounter), Tally::default());
            ranges.for_each(|range| forecaster.run(self.seed, range, &mut tally));
            tally
        })?;
        let mut all = Tally::default();
        tallies.iter().for_each(|tally| all.merge(tally));
        Ok(all)
    }

    /// Calls `work` once on each thread, with the ranges of trials that fall to that thread.
    pub fn share<T: Send>(
        self,
        work: impl Fn(&mut dyn Iterator<Item = Range<u32>>) -> T + Sync,
    ) -> anyhow::Result<Vec<T>> {
        let threads = self.threads.unwrap_or(0).into();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
        let bar =
            ProgressBar::with_draw_target(Some(self.count().into()), ProgressDrawTarget::stderr())
                .with_style(ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")?);
        let (next, chunk) = (AtomicU32::new(0), (self.count() / 256).clamp(1, 4096));
        let take = || {
            let start = next.fetch_add(chunk, Ordering::Relaxed);
            if bar.elapsed() > PATIENCE {
                bar.set_position(start.into());
            }
            (start < self.count()).then(|| start..self.count().min(start + chunk))
        };
        let results = pool.broadcast(|_| work(&mut std::iter::from_fn(take)));
        bar.finish_and_clear();
        Ok(results)
    }
}
