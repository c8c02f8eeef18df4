//! What has lately been said and overheard here.

use augury_sim::{
    campaign::CampaignEvent,
    event::Event,
    site::{SiteEvent, World},
};
use augury_stage::{Line, icons, session::Session};
use leptos::prelude::*;

const MOST_LINES: usize = 5;

#[component]
pub fn News(session: Session) -> impl IntoView {
    let lines = move || {
        let view = session.playback().view()?;
        Some(session.playback().with_reel(|reel| {
            let is_here =
                |event: &&Event| !matches!(event, Event::Campaign(CampaignEvent::Arrived { .. }));
            let latest = reel.shown().iter().rev().take_while(is_here);
            latest
                .filter_map(|event| line(&view.world, event))
                .take(MOST_LINES)
                .map(Line::render)
                .collect_view()
        }))
    };
    view! { <ol class="site-news" aria-label="Heard here" aria-live="polite">{lines}</ol> }
}

fn line(world: &World, event: &Event) -> Option<Line> {
    let (Event::Site(event), name) = (event, |id: &_| world.name(*id)) else { return None };
    let (icon, tone, text) = match event {
        SiteEvent::Talked { npc, chance, roll } if *roll > u32::from(*chance) => {
            let text = format!(
                "{} gives nothing away (rolled {roll} against {chance}%), but warms to you",
                name(npc)
            );
            (icons::LuMessageCircle, "", text)
        }
        SiteEvent::SecretLearned { from, about, secret } if from == about => {
            (icons::LuKeyRound, "gilt", format!("{} confesses: {secret}", name(from)))
        }
        SiteEvent::SecretLearned { from, about, secret } => (
            icons::LuKeyRound,
            "gilt",
            format!("{} tells you about {}: {secret}", name(from), name(about)),
        ),
        SiteEvent::SecretSpread { to, about, overheard } => {
            let verb = if *overheard { "overhears" } else { "now knows" };
            (icons::LuEar, "warn", format!("{} {verb} {}'s secret", name(to), name(about)))
        }
        SiteEvent::CrisisBroke { trigger, .. } => {
            (icons::LuZap, "bad", format!("{} can bear no more", name(trigger)))
        }
        _ => return None,
    };
    Some(Line::new(icon, tone, text))
}
