//! Native forecasts with full statistics, each timed in turn with the bare loop.
//!
//! Every figure is the fastest of several repeats, which is the one that other work on the machine
//! disturbed least. Each repeat loads its encounter afresh, so it pays for filling the map's caches.

#[path = "baseline/bare_fight.rs"]
mod bare_fight;

use std::{fs, thread, time::Instant};

use augury_sim::{
    content::Encounter,
    event::Event,
    forecast::{Forecaster, Report, Tally, replay, trial_seed},
    skirmish::SkirmishEvent,
};
use augury_tests::shipped_encounter;

const REPEATS: usize = 15;
const SEED: u32 = 1;
const BARE_TRIALS: u32 = 200_000;

fn main() {
    let (win_rate, rounds) = bare_fight::run(BARE_TRIALS);
    println!("bare loop: win rate {win_rate:.4}, {rounds:.2} rounds");
    memory("crypt", 50_000);
    share_of_bare("four-orcs", 200_000, 0.60);
    share_of_bare("crypt", 40_000, 0.07);
    cost_of_a_turn("battlefield", 1000, 4.0);
    pace("lair", 2000);
    two_threads("four-orcs", 400_000, 1.8);
    two_threads("crypt", 60_000, 1.8);
}

fn share_of_bare(name: &str, trials: u32, target: f64) {
    let (bare, ours, tally) = beside_bare(name, trials);
    let share = bare / ours;
    println!(
        "{name}: {:.0} fights/s, {:.1}% of the bare loop's {:.0} ({}: at least {:.0}%); {}",
        1.0 / ours,
        100.0 * share,
        1.0 / bare,
        verdict(share >= target),
        100.0 * target,
        results(name, &tally),
    );
}

/// For a fight that has no native target.
fn pace(name: &str, trials: u32) {
    let (bare, ours, tally) = beside_bare(name, trials);
    println!(
        "{name}: {:.0} fights/s, each costing {:.0} bare fights; {}",
        1.0 / ours,
        ours / bare,
        results(name, &tally)
    );
}

fn cost_of_a_turn(name: &str, trials: u32, target: f64) {
    let (bare, ours, tally) = beside_bare(name, trials);
    let encounter = shipped_encounter(name);
    let is_turn =
        |event: &&Event| matches!(event, Event::Skirmish(SkirmishEvent::TurnBegan { .. }));
    let turns_of =
        |index| replay(&encounter, trial_seed(SEED, index)).events.iter().filter(is_turn).count();
    let turns = (0..trials).map(turns_of).sum::<usize>() as f64 / f64::from(trials);
    let cost = ours / turns / bare;
    println!(
        "{name}: {turns:.0} turns a fight, each costing {cost:.2} bare fights ({}: at most {target}); {}",
        verdict(cost <= target),
        results(name, &tally),
    );
}

fn two_threads(name: &str, trials: u32, target: f64) {
    let (mut one, mut two) = (f64::MAX, f64::MAX);
    for _ in 0..REPEATS {
        let encounter = shipped_encounter(name);
        let whole = timed(&mut one, || forecast(&encounter, 0, trials));
        let merged = timed(&mut two, || {
            thread::scope(|scope| {
                let other = scope.spawn(|| forecast(&encounter, 0, trials / 2));
                let mut tally = forecast(&encounter, trials / 2, trials);
                tally.merge(&other.join().expect("a forecast does not panic"));
                tally
            })
        });
        assert_eq!(whole, merged, "threads changed the numbers");
    }
    let gain = one / two;
    println!(
        "{name} on two threads: {gain:.2} times one ({}: at least {target})",
        verdict(gain >= target)
    );
}

/// It runs first, because the peak that it reads is that of the whole process.
fn memory(name: &str, trials: u32) {
    let encounter = shipped_encounter(name);
    let peak_after = |trials| {
        forecast(&encounter, 0, trials);
        let status = fs::read_to_string("/proc/self/status").ok()?;
        Some(status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().to_owned())
    };
    match (peak_after(trials), peak_after(10 * trials)) {
        (Some(few), Some(many)) => {
            println!(
                "{name}: peak memory {few} after {trials} trials, {many} after ten times as many"
            );
        }
        _ => println!("{name}: peak memory is read only on Linux"),
    }
}

/// The seconds that one bare fight and one of ours take, and what ours counted.
fn beside_bare(name: &str, trials: u32) -> (f64, f64, Tally) {
    let (mut bare, mut ours, mut tally) = (f64::MAX, f64::MAX, Tally::default());
    for _ in 0..REPEATS {
        let encounter = shipped_encounter(name);
        std::hint::black_box(timed(&mut bare, || bare_fight::run(BARE_TRIALS)));
        tally = timed(&mut ours, || forecast(&encounter, 0, trials));
    }
    (bare / f64::from(BARE_TRIALS), ours / f64::from(trials), tally)
}

fn forecast(encounter: &Encounter, from: u32, to: u32) -> Tally {
    Forecaster::new(encounter).tally(SEED, from..to)
}

fn timed<T>(fastest: &mut f64, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    *fastest = fastest.min(start.elapsed().as_secs_f64());
    result
}

fn results(name: &str, tally: &Tally) -> String {
    let Report { win_rate, mean_rounds, .. } = Report::new(&shipped_encounter(name), tally);
    format!("win rate {win_rate:.4}, {mean_rounds:.2} rounds")
}

fn verdict(met: bool) -> &'static str {
    if met { "met" } else { "MISSED" }
}
