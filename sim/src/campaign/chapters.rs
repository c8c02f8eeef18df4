//! A run's journal as a table of contents.

use super::CampaignEvent;
use crate::{
    combat::{CombatEvent, Outcome},
    content::Content,
    event::Event,
    run::{RunEvent, RunStatus},
    site::{SiteEvent, World},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Chapter {
    /// The index of the step in which it happened.
    pub step: usize,
    pub kind: ChapterKind,
    pub title: String,
    /// What came of it, a line for each thing.
    pub outcome: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChapterKind {
    Arrival,
    Choice,
    Rest,
    Passive,
    Quest,
    Fight,
    FightEnd(Outcome),
    Talk,
    Secret,
    Crisis,
    Settlement,
    RunEnd,
}

impl Chapter {
    /// The chapters of a run's steps, each given as its events. `world` is the run's latest.
    pub fn all<'a>(
        steps: impl IntoIterator<Item = &'a [Event]>,
        content: &Content,
        world: &World,
    ) -> Vec<Self> {
        let mut chapters: Vec<Self> = Vec::new();
        for (step, events) in steps.into_iter().enumerate() {
            // A fight's rewards come a step after its end.
            let resolves =
                events.iter().any(|it| matches!(it, Event::Run(RunEvent::Resolved { .. })));
            let mut open = chapters.len().checked_sub(1).filter(|_| resolves);
            for event in events {
                if let Some((kind, title)) = heading(event, content, world) {
                    // A crisis interrupts: what follows it still belongs to what was going on.
                    if kind != ChapterKind::Crisis {
                        open = Some(chapters.len());
                    }
                    chapters.push(Self {
                        step,
                        kind,
                        title,
                        outcome: details(event, content, world),
                    });
                } else if let Some(open) = open {
                    chapters[open].outcome.extend(consequence(event, content, world));
                }
            }
        }
        chapters
    }
}

impl Event {
    /// A line for something that happened between fights.
    pub fn describe_between_fights(&self, content: &Content, world: &World) -> Option<String> {
        match self {
            Self::Campaign(event) => event.describe(content),
            Self::Site(event) => event.describe(world, &content.sites),
            _ => None,
        }
    }
}

fn heading(event: &Event, content: &Content, world: &World) -> Option<(ChapterKind, String)> {
    let kind = match event {
        Event::Run(RunEvent::AttemptBegan { encounter, .. }) => {
            return Some((ChapterKind::Fight, content.encounters.get(encounter)?.name.clone()));
        }
        Event::Combat(CombatEvent::FightEnded { outcome }) => {
            let title = match outcome {
                Outcome::Victory => "Victory",
                Outcome::Defeat => "Defeat",
                Outcome::Draw => "Draw",
                Outcome::Abandoned => "Retreat",
            };
            return Some((ChapterKind::FightEnd(*outcome), title.into()));
        }
        Event::Run(RunEvent::RunEnded { status }) => {
            return Some((ChapterKind::RunEnd, status.title().into()));
        }
        Event::Site(SiteEvent::Talked { npc, chance, roll }) => {
            let earned = *roll <= u32::from(*chance);
            let kind = if earned { ChapterKind::Secret } else { ChapterKind::Talk };
            return Some((kind, format!("You talk with {}", world.name(*npc))));
        }
        Event::Site(SiteEvent::SecretSpread { overheard: false, .. }) => ChapterKind::Secret,
        Event::Site(SiteEvent::CrisisBroke { .. }) => ChapterKind::Crisis,
        Event::Site(SiteEvent::CrisisResolved { .. }) => ChapterKind::Settlement,
        Event::Campaign(event) => match event {
            CampaignEvent::Arrived { .. } => ChapterKind::Arrival,
            CampaignEvent::ChoiceTaken { .. } => ChapterKind::Choice,
            CampaignEvent::Rested {} => ChapterKind::Rest,
            CampaignEvent::Allocated { .. } | CampaignEvent::Refunded { .. } => {
                ChapterKind::Passive
            }
            CampaignEvent::QuestCompleted { .. } => ChapterKind::Quest,
            _ => return None,
        },
        _ => return None,
    };
    Some((kind, event.describe_between_fights(content, world)?))
}

/// What the event that opens a chapter tells besides its title.
fn details(event: &Event, content: &Content, world: &World) -> Vec<String> {
    match event {
        Event::Site(SiteEvent::Talked { .. }) => Vec::from_iter(consequence(event, content, world)),
        Event::Site(SiteEvent::CrisisBroke { trigger, .. }) => {
            vec![format!("{} can bear no more", world.name(*trigger))]
        }
        Event::Site(SiteEvent::CrisisResolved { triangle, choice, outcome }) => {
            let label = world.triangle(&content.sites, *triangle).and_then(|(triangle, def)| {
                let taken = def.crisis.as_ref()?.choices.iter().find(|each| each.id == *choice)?;
                Some(world.with_names(triangle, &taken.label))
            });
            label.into_iter().chain([outcome.clone()]).collect()
        }
        _ => Vec::new(),
    }
}

fn consequence(event: &Event, content: &Content, world: &World) -> Option<String> {
    let is_the_clock = matches!(event, Event::Campaign(CampaignEvent::TimePassed { .. }));
    event.describe_between_fights(content, world).filter(|_| !is_the_clock)
}

impl RunStatus {
    /// How a campaign's last page is headed.
    pub fn title(self) -> &'static str {
        match self {
            Self::Failed => "Your road ends here",
            Self::Abandoned => "You turned back",
            Self::Completed | Self::Active => "The end",
        }
    }
}
