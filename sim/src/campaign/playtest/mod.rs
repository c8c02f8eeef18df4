//! Bots that play whole campaigns, and what many such runs say about a pack.

mod bot;
mod report;
mod run;
mod tally;

pub use bot::Bot;
pub use report::{BotReport, CampaignReport, CardFlag, CardReport, NodeReport};
pub use run::BotRun;
pub use tally::CampaignTally;
