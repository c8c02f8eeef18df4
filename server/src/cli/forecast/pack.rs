//! A pack's forecast: whole campaigns in each mode, played by the careless and the skilled bot.

use std::{collections::BTreeMap, path::Path};

use anyhow::ensure;
use augury_sim::{
    campaign::{
        duration,
        playtest::{Bot, BotReport, CampaignReport, CampaignTally, CardFlag, NodeReport},
    },
    content::Content,
    run::Refusal,
};
use serde_json::json;

use super::{Expectation, Trials};
use crate::cli::{
    Output,
    columns::{columns, rate},
    input,
};

/// A campaign is a few hundred commands, so fewer are played than of a single fight.
const USUAL_RUNS: u32 = 1_000;

pub fn run(
    dir: &Path,
    mode: Option<&str>,
    trials: Trials,
    expected: Option<Expectation>,
    output: Output,
) -> anyhow::Result<()> {
    let catalog = input::read_catalog(dir)?;
    let modes = catalog.offers().filter(|offer| offer.content.is_campaign());
    let mut modes: BTreeMap<_, _> = modes.map(|o| (&*o.scenario.scenario, &*o.content)).collect();
    ensure!(!modes.is_empty(), "{} holds no pack; forecast its files one by one", dir.display());
    if let Some(mode) = mode {
        let known = Vec::from_iter(modes.keys().copied()).join(", ");
        ensure!(modes.contains_key(mode), "there is no mode {mode}; the modes are {known}");
        modes.retain(|&name, _| name == mode);
    }

    let (mut reports, mut sections) = (BTreeMap::new(), Vec::new());
    for (name, content) in modes {
        let play = |bot| tally(content, bot, trials.or(USUAL_RUNS));
        let report = CampaignReport::new(content, &play(Bot::Careless)?, &play(Bot::Skilled)?);
        let title = format!("{} ({name}), {} runs by each bot", content.title, report.runs);
        sections.extend([title, summary(&report), nodes(&report), cards(&report)]);
        reports.insert(name, report);
    }
    sections.retain(|section| !section.is_empty());
    output.print(&json!({ "modes": reports }), sections.join("\n\n"))?;
    let rates = reports.iter().map(|(&mode, report)| (mode, report.skilled.completion.value));
    expected.map_or(Ok(()), |expected| expected.check(rates))
}

fn tally(content: &Content, bot: Bot, trials: Trials) -> anyhow::Result<CampaignTally> {
    let shares = trials.share(|ranges| -> Result<_, Refusal> {
        let mut share = CampaignTally::default();
        for runs in ranges {
            share.merge(&CampaignTally::play(content, bot, trials.seed, runs)?);
        }
        Ok(share)
    })?;
    let mut all = CampaignTally::default();
    for share in shares {
        all.merge(&share?);
    }
    Ok(all)
}

fn or_dash(figure: Option<f64>, show: impl Fn(f64) -> String) -> String {
    figure.map_or_else(|| "-".into(), show)
}

fn summary(report: &CampaignReport) -> String {
    let row = |label: &str, cell: &dyn Fn(&BotReport) -> String| {
        vec![label.into(), cell(&report.careless), cell(&report.skilled)]
    };
    let interval =
        |bot: &BotReport| format!("{} to {}", rate(bot.completion.low), rate(bot.completion.high));
    let gave_up = format!("Gave up after {} attempts", CampaignReport::MOST_ATTEMPTS);
    columns([
        ["", "Careless", "Skilled"].map(String::from).into(),
        row("Completed", &|bot| rate(bot.completion.value)),
        row("  95% interval", &interval),
        row(&gave_up, &|bot| rate(bot.gave_up_rate)),
        row("Duels won at the first attempt", &|bot| or_dash(bot.duel_win_rate, rate)),
        row("Game time to complete", &|bot| {
            or_dash(bot.mean_minutes, |minutes| duration(minutes.round() as u32))
        }),
    ])
}

fn nodes(report: &CampaignReport) -> String {
    let share = |share: f64| format!("{:.0}%", share * 100.0);
    let cells = |node: &NodeReport| {
        [
            share(node.reach_rate),
            or_dash(node.mean_hp_on_arrival, share),
            or_dash(node.first_attempt_win_rate, share),
            or_dash(node.mean_attempts, |attempts| format!("{attempts:.1}")),
            share(node.end_rate),
        ]
    };
    let rows =
        report.careless.nodes.iter().zip(&report.skilled.nodes).map(|(careless, skilled)| {
            let pairs = cells(careless).into_iter().zip(cells(skilled));
            [skilled.node.clone()]
                .into_iter()
                .chain(pairs.map(|(a, b)| format!("{a} / {b:>4}")))
                .collect()
        });
    let head =
        ["Careless / skilled", "Reached", "Hp on arrival", "Won first", "Attempts", "Ended here"];
    columns([head.map(String::from).into()].into_iter().chain(rows))
}

fn cards(report: &CampaignReport) -> String {
    if report.cards.is_empty() {
        return String::new();
    }
    let rows = report.cards.iter().map(|card| {
        let flag = match card.flag {
            Some(CardFlag::Dominates) => "dominates",
            Some(CardFlag::NeverWorthPlaying) => "never worth playing",
            None => "",
        };
        vec![card.card.clone(), card.chances.to_string(), rate(card.play_rate), flag.into()]
    });
    let head = ["Card", "Could be played", "Was played", ""];
    columns([head.map(String::from).into()].into_iter().chain(rows))
}
