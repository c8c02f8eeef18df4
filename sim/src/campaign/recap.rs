//! What the log of the latest attempt adds to its result, and what has happened since.

use std::collections::BTreeMap;

use super::CampaignEvent;
use crate::{
    duel::{CardId, DuelEvent},
    event::Event,
    run::RunEvent,
    site::SiteEvent,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recap {
    /// The retreat was forced.
    pub ran_out_of_energy: bool,
    /// Each quest that the fight began or advanced, with its step before and after.
    pub quests: BTreeMap<String, (u32, u32)>,
    /// The player has gone on with the story since, so the result is old news.
    pub has_moved_on: bool,
    /// The cards gained, and not yet moved by the player.
    pub new_cards: Vec<CardId>,
}

impl Recap {
    /// `log` holds the events since [`View::log_start`](crate::run::View::log_start).
    pub fn of(log: &[Event]) -> Self {
        let mut recap = Self::default();
        let (mut has_ended, mut is_resolved) = (false, false);
        for event in log {
            let is_reward = has_ended && !is_resolved;
            match event {
                Event::Duel(DuelEvent::Retreated { forced }) => recap.ran_out_of_energy = *forced,
                Event::Run(RunEvent::AttemptEnded { .. }) => has_ended = true,
                Event::Run(RunEvent::Resolved { .. }) => is_resolved = true,
                Event::Campaign(CampaignEvent::QuestStarted { quest }) if is_reward => {
                    recap.quests.insert(quest.clone(), (0, 0));
                }
                Event::Campaign(CampaignEvent::QuestAdvanced { quest, before, after })
                    if is_reward =>
                {
                    recap.quests.entry(quest.clone()).or_insert((*before, *after)).1 = *after;
                }
                Event::Campaign(CampaignEvent::CardGained { card, .. }) => {
                    recap.new_cards.push(*card)
                }
                Event::Campaign(CampaignEvent::CardStowed { card, .. }) => {
                    recap.new_cards.retain(|new| new != card);
                }
                Event::Campaign(
                    CampaignEvent::Arrived { .. }
                    | CampaignEvent::ChoiceTaken { .. }
                    | CampaignEvent::Rested {},
                )
                | Event::Site(SiteEvent::Talked { .. } | SiteEvent::CrisisResolved { .. }) => {
                    recap.has_moved_on |= is_resolved;
                }
                _ => {}
            }
        }
        recap
    }
}
