//! Escalation costs the same for each triangle, however many there are.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use augury_author::site::{Study, load_site};
use augury_sim::{
    event::Sink,
    site::{SiteEvent, World},
};

const SIZES: [usize; 2] = [10_000, 100_000];
const MINUTES: u32 = 60;
const REPEATS: u32 = 15;
/// Linear is 1 and quadratic is 10. The larger world no longer fits in the processor's caches.
const MOST_COST_RATIO: f64 = 2.0;

struct Crises(usize);

impl Sink<SiteEvent> for Crises {
    fn emit(&mut self, event: SiteEvent) {
        self.0 += usize::from(matches!(black_box(event), SiteEvent::CrisisBroke { .. }));
    }
}

/// Taverns of a hundred seeds, all entered and all Active, with that many triangles among them.
fn world(triangles: usize) -> Result<World, Box<dyn std::error::Error>> {
    let text = include_str!("../../public/content/sites/tavern.yaml");
    let (slug, templates) = load_site("tavern.yaml", text, |_| None)?;
    let taverns: Vec<_> =
        (0..100).map(|seed| Study::new(&templates, &slug, seed)).collect::<Result<_, _>>()?;

    let (mut world, mut wanted) = (World::default(), triangles);
    for (index, tavern) in taverns.iter().cycle().enumerate() {
        if wanted == 0 {
            break;
        }
        let mut site = tavern.site().clone();
        site.triangles.truncate(wanted);
        wanted -= site.triangles.len();
        world.sites.insert(format!("tavern-{index:06}"), site);
    }
    Ok(world)
}

/// The time of an hour lived minute by minute, and the crises in one. A sample is the mean of
/// `hours`, so that a small world's is no likelier to slip between other processes' turns.
fn hour(world: &World, hours: u32) -> (Duration, usize) {
    let live = |_| {
        let (mut world, mut crises) = (world.clone(), Crises(0));
        let began = Instant::now();
        (0..MINUTES).for_each(|minute| world.escalate(minute, 1, &mut crises));
        (began.elapsed(), crises.0)
    };
    let sample = |_| {
        let lived: Vec<_> = (0..hours).map(live).collect();
        (lived.iter().map(|(time, _)| *time).sum::<Duration>() / hours, lived[0].1)
    };
    (0..REPEATS).map(sample).min().unwrap_or_default()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut costs = Vec::new();
    for triangles in SIZES {
        let (time, crises) = hour(&world(triangles)?, (SIZES[1] / triangles) as u32);
        let cost = time.as_secs_f64() * 1e9 / (triangles as f64 * f64::from(MINUTES));
        println!(
            "{triangles:>7} triangles: {time:>9.2?} an hour, {cost:.2} ns a triangle-minute, {crises} crises"
        );
        costs.push(cost);
    }
    let ratio = costs[1] / costs[0];
    let verdict = if ratio <= MOST_COST_RATIO { "met" } else { "MISSED" };
    println!(
        "cost of a triangle at {} against {}: {ratio:.2} ({verdict}: at most {MOST_COST_RATIO})",
        SIZES[1], SIZES[0]
    );
    Ok(())
}
