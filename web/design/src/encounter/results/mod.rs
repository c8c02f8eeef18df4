//! The right-hand pane: the odds, and ways to look into them.

mod balance;
mod baseline;
mod caveats;
mod day;
mod headline;
mod heat_map;
mod knob;
mod overview;
mod sweep;
mod tactics;
mod watch;

use leptos::prelude::*;

use super::live_forecast::{Forecast, LiveForecast};
use crate::frame::Tabs;

#[derive(Clone, Copy, Default)]
struct ShownTab(RwSignal<&'static str>);

#[component]
pub fn Results() -> impl IntoView {
    let live = LiveForecast::expect();
    knob::Tuning::provide();
    let ShownTab(chosen) = live.files.keep(ShownTab::default);
    let is_skirmish = from_forecast(|forecast| forecast.fight.skirmish().is_some());
    let has_forecast = Memo::new(move |_| live.forecast.read().is_some());
    let tabs = Signal::derive(move || {
        let mut tabs = vec![overview::TAB, watch::TAB];
        if live.fight.get().is_some_and(|fight| !fight.knobs.is_empty()) {
            tabs.extend([sweep::TAB, balance::TAB]);
        }
        if is_skirmish.get() {
            tabs.extend([tactics::TAB, day::TAB]);
        }
        tabs
    });
    let waiting = move || {
        let text = match live.fight.read().is_some() {
            true => "Rolling the dice…",
            false => "The odds appear here as soon as the encounter has two sides and no problems.",
        };
        view! { <p class="empty">{text}</p> }
    };
    view! {
        <Show when=move || has_forecast.get() fallback=waiting>
            <headline::Headline />
            <Show when=move || is_skirmish.get()><caveats::Caveats /></Show>
            <baseline::Compared />
            <Tabs label="Results" tabs chosen />
        </Show>
    }
}

/// Something read from the forecast on show, which changes only when its value does.
pub fn from_forecast<T: Default + PartialEq + Send + Sync + 'static>(
    read: impl Fn(&Forecast) -> T + Send + Sync + 'static,
) -> Memo<T> {
    let forecast = LiveForecast::expect().forecast;
    Memo::new(move |_| forecast.read().as_deref().map(&read).unwrap_or_default())
}
