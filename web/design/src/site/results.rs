//! One seed's site, at any minute.

use augury_author::site::Study;
use augury_sim::site::Warning;
use augury_stage::{
    Icon,
    browser::random_bytes,
    icons,
    site::{SitePlan, SiteView, Tensions, person_card},
};
use leptos::prelude::*;

use crate::{form::NumberSetting, plot::Card};

const LAST_MINUTE: u32 = 120;

/// Mount it only while there is a study.
#[component]
pub fn Results(
    study: Memo<Option<Study>>,
    seed: RwSignal<u32>,
    children: Children,
) -> impl IntoView {
    let (minute, chosen, traced) = (RwSignal::new(0), RwSignal::new(None), RwSignal::new(None));
    let at_minute = move || {
        let Study { templates, slug, world, minute, .. } = study.get()?.after(minute.get());
        SiteView::new(&templates, &world, &slug, minute)
    };
    let first = untrack(at_minute)?;
    let shown = Memo::new(move |_| at_minute().unwrap_or_else(|| first.clone()));

    let warnings = move || {
        let warning = |warning: &Warning| {
            view! { <p class="callout warn" role="status"><Icon icon=icons::LuTriangleAlert />{warning.to_string()}</p> }
        };
        study.read().iter().flat_map(|study| &study.warnings).map(warning).collect_view()
    };
    let cast = move || {
        let (study, shown) = (study.get()?, shown.read());
        let cards = shown.site.npcs.iter().map(|npc| {
            let is_chosen = chosen.get() == Some(npc.id);
            view! { <li class:chosen=is_chosen>{person_card(&shown, npc, study.secrets.0.get(&npc.id))}</li> }
        });
        Some(cards.collect_view())
    };
    let reroll = move |_| {
        seed.set(u32::from_le_bytes(random_bytes()));
        traced.set(None);
    };
    Some(view! {
        <div class="cards">
            <Card title="Seed and time" wide=true>
                <div class="settings">
                    <NumberSetting
                        label="Seed"
                        value=Signal::derive(move || f64::from(seed.get()))
                        set=move |value: f64| seed.set(value as u32)
                        min=0.0
                        max=f64::from(u32::MAX)
                    />
                    <button class="button" data-repeatable on:click=reroll><Icon icon=icons::LuDices />"Reroll"</button>
                    <label class="field site-scrubber">
                        <span>"Minute " {minute}</span>
                        <input
                            type="range"
                            max=LAST_MINUTE
                            prop:value=minute
                            on:input=move |event| minute.set(event_target_value(&event).parse().unwrap_or(0))
                        />
                    </label>
                </div>
                {warnings}
            </Card>
            <Card title="Plan"><SitePlan shown chosen traced /></Card>
            <Card title="Triangles"><Tensions shown traced /></Card>
            {children()}
            <Card title="Cast" wide=true><ul class="site-cast">{cast}</ul></Card>
        </div>
    })
}
