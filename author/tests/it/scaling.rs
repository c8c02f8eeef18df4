//! What a forecast costs on content at the limits, against the same work on ordinary content.

use std::time::Instant;

use augury_author::{
    limits, load_encounter,
    pack::{Pack, PackFiles},
};
use augury_sim::{
    campaign::playtest::{Bot, CampaignReport, CampaignTally},
    content::Content,
    forecast::Forecaster,
};

use crate::BATTLEFIELD;

/// A pack whose map is one road, of nodes of this kind.
fn road(nodes: usize, kind: &str) -> Content {
    let mut text = format!(
        "title: Road
start: n1
classes: {{ walker: {{ name: Walker, hp: 1000000, damage: 1, accuracy: 1 }} }}
opponents: {{ rat: {{ name: Rat, hp: 25, damage: 1, accuracy: 0 }} }}
encounters: {{ rat: {{ opponent: rat }} }}
map:
  n{nodes}: {{ name: End, kind: ending }}"
    );
    for node in 1..nodes {
        text += &format!("\n  n{node}: {{ name: Stop, kind: {kind}, roads: [to: n{}] }}", node + 1);
    }
    let files = PackFiles::from([("pack.yaml".into(), text)]);
    Pack::load("", &files).unwrap().modes.remove("campaign").unwrap()
}

/// How many times as long `slow` takes as `quick`. The best of several tries is the one that other
/// work on the machine disturbed least.
fn ratio<T>(mut slow: impl FnMut() -> T, mut quick: impl FnMut() -> T) -> f64 {
    let seconds = |work: &mut dyn FnMut() -> T| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64()
    };
    let tries = (0..15).map(|_| (seconds(&mut slow), seconds(&mut quick)));
    let best = tries.reduce(|best, next| (best.0.min(next.0), best.1.min(next.1))).unwrap();
    best.0 / best.1
}

#[test]
fn a_node_costs_the_bots_no_more_in_a_large_pack() {
    let (large, small) = (road(1000, "story"), road(25, "story"));
    let play = |content, runs| CampaignTally::play(content, Bot::Skilled, 1, 0..runs).unwrap();
    let ratio = ratio(|| play(&large, 1), || play(&small, 40));
    assert!(ratio < 3.0, "a node costs {ratio:.1} times as much");
}

#[test]
fn the_bots_finish_the_longest_road_of_duels() {
    let content = road(limits::PACK_PARTS, "{ encounter: rat }");
    let tally = CampaignTally::play(&content, Bot::Careless, 1, 0..1).unwrap();
    assert_eq!(CampaignReport::new(&content, &tally, &tally).careless.completion.value, 1.0);
}

#[test]
fn a_battlefield_split_by_a_wall_costs_about_as_much_as_an_open_one() {
    let split = BATTLEFIELD.lines().map(|line| match line.len() {
        62 if line.contains("..") => format!("{}#{}\n", &line[..32], &line[33..]),
        _ => format!("{line}\n"),
    });
    let [mut walled, mut open] = [&String::from_iter(split), BATTLEFIELD]
        .map(|text| Forecaster::new(&load_encounter("", text).unwrap()));
    assert_eq!(walled.trial(1, 0, &mut Default::default()).rounds, 100);
    let ratio = ratio(|| walled.tally(1, 0..1), || open.tally(1, 0..1));
    assert!(ratio < 3.0, "it costs {ratio:.1} times as much");
}
