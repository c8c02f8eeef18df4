//! What has lately been said and overheard here.

use augury_sim::{
    campaign::CampaignEvent, content::Content, event::Event, run::View, site::SiteEvent,
};
use augury_stage::{Line, icons};
use leptos::prelude::*;

use crate::campaign::Campaign;

const MOST_LINES: usize = 4;

#[component]
pub fn News(campaign: Campaign) -> impl IntoView {
    let is_here = |event: &&Event| !matches!(event, Event::Campaign(CampaignEvent::Arrived { .. }));
    let lines = move || {
        campaign.with(|view, content| {
            campaign.run.session.playback().with_reel(|reel| {
                let latest = reel.shown().iter().rev().take_while(is_here);
                let lines = latest.filter_map(|event| line(view, content, event));
                lines.take(MOST_LINES).map(Line::render).collect_view()
            })
        })
    };
    view! { <ol class="site-news" aria-label="Heard here" aria-live="polite">{lines}</ol> }
}

fn line(view: &View, content: &Content, event: &Event) -> Option<Line> {
    let Event::Site(event) = event else { return None };
    let (icon, tone) = match event {
        SiteEvent::SecretLearned { .. } => (icons::LuKeyRound, "gilt"),
        SiteEvent::SecretSpread { .. } => (icons::LuEar, "warn"),
        SiteEvent::CrisisBroke { .. } => (icons::LuZap, "bad"),
        SiteEvent::CrisisResolved { .. } => (icons::LuScale, "good"),
        _ => (icons::LuMessageCircle, ""),
    };
    Some(Line::new(icon, tone, event.describe(&view.world, &content.sites)?))
}
