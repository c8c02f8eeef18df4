//! Reads the careless and the skilled bot's tallies for a designer.

use serde::Serialize;

use super::{CampaignTally, tally::MOST_ATTEMPTS};
use crate::{content::Content, forecast::Estimate};

/// A card played this often when it can be leaves no decision to make.
const DOMINANT_RATE: f64 = 0.8;
const IDLE_RATE: f64 = 0.04;
/// No card is flagged on fewer chances to play it than this.
const LEAST_CHANCES: u64 = 50;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct CampaignReport {
    /// For each bot.
    pub runs: u64,
    pub careless: BotReport,
    pub skilled: BotReport,
    /// As the skilled bot used them, most played first. One that it never held is left out.
    pub cards: Vec<CardReport>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct BotReport {
    pub completion: Estimate,
    /// The share of runs given up after [`CampaignReport::MOST_ATTEMPTS`] at one node.
    pub gave_up_rate: f64,
    /// Of first attempts.
    pub duel_win_rate: Option<f64>,
    /// Of completed runs.
    pub mean_minutes: Option<f64>,
    /// Every node, from left to right on the map.
    pub nodes: Vec<NodeReport>,
}

/// A figure is absent where no run gave one.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct NodeReport {
    pub node: String,
    pub reach_rate: f64,
    /// The share of all runs that went no further.
    pub end_rate: f64,
    /// As a share of the maximum.
    pub mean_hp_on_arrival: Option<f64>,
    /// This and the next are of the runs that fought here.
    pub first_attempt_win_rate: Option<f64>,
    pub mean_attempts: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct CardReport {
    pub card: String,
    /// The rounds in which it was in hand and could be paid for.
    pub chances: u64,
    pub play_rate: f64,
    pub flag: Option<CardFlag>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum CardFlag {
    Dominates,
    NeverWorthPlaying,
}

impl CampaignReport {
    pub const MOST_ATTEMPTS: u32 = MOST_ATTEMPTS;

    pub fn new(content: &Content, careless: &CampaignTally, skilled: &CampaignTally) -> Self {
        let cards = skilled.cards.iter().map(|(card, counts)| {
            let play_rate = ratio(counts.played, counts.playable).unwrap_or(0.0);
            let flag = match play_rate {
                _ if counts.playable < LEAST_CHANCES => None,
                DOMINANT_RATE.. => Some(CardFlag::Dominates),
                ..=IDLE_RATE => Some(CardFlag::NeverWorthPlaying),
                _ => None,
            };
            CardReport { card: card.clone(), chances: counts.playable, play_rate, flag }
        });
        let mut cards: Vec<_> = cards.collect();
        cards.sort_by(|a, b| b.play_rate.total_cmp(&a.play_rate));
        Self {
            runs: skilled.totals.runs,
            careless: BotReport::new(content, careless),
            skilled: BotReport::new(content, skilled),
            cards,
        }
    }
}

impl BotReport {
    fn new(content: &Content, tally: &CampaignTally) -> Self {
        let totals = tally.totals;
        let of_runs = |count| ratio(count, totals.runs).unwrap_or(0.0);
        let mut nodes: Vec<_> = content.map.iter().collect();
        nodes.sort_by_key(|(_, node)| node.at);
        let nodes = nodes.into_iter().map(|(id, _)| {
            let counts = tally.nodes.get(id).copied().unwrap_or_default();
            NodeReport {
                node: id.clone(),
                reach_rate: of_runs(counts.reached),
                end_rate: of_runs(counts.ended),
                mean_hp_on_arrival: ratio(counts.hp_on_arrival, counts.reached * 1000),
                first_attempt_win_rate: ratio(counts.won_first, counts.fought),
                mean_attempts: ratio(counts.attempts, counts.fought),
            }
        });
        Self {
            completion: Estimate::proportion(totals.completed as u32, totals.runs as u32),
            gave_up_rate: of_runs(totals.gave_up),
            duel_win_rate: ratio(totals.duels_won, totals.duels),
            mean_minutes: ratio(totals.minutes, totals.completed),
            nodes: nodes.collect(),
        }
    }
}

fn ratio(count: u64, of: u64) -> Option<f64> {
    (of > 0).then(|| count as f64 / of as f64)
}
