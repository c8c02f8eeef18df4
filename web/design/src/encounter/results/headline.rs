//! The answer: how often the heroes win, and a sentence on why.

use augury_sim::forecast::{Difficulty, Report};
use leptos::prelude::*;

use super::from_forecast;
use crate::{
    encounter::live_forecast::LiveForecast,
    plot::{
        Share, Shares, Stat,
        figures::{percent, thousands},
    },
};

#[component]
pub(super) fn Headline() -> impl IntoView {
    let live = LiveForecast::expect();
    let text = |read: fn(&Report) -> String| from_forecast(move |forecast| read(&forecast.report));
    let trials = from_forecast(|forecast| forecast.report.trials);
    let tone = from_forecast(|forecast| match forecast.report.difficulty {
        Difficulty::Trivial | Difficulty::Easy => "good",
        Difficulty::Moderate | Difficulty::Stalemate => "hero",
        Difficulty::Hard => "gilt",
        Difficulty::Deadly | Difficulty::Overwhelming => "bad",
    });
    let outcomes = from_forecast(|forecast| {
        let report = &forecast.report;
        vec![
            Share { name: "Victory", tone: "hero", share: report.win_rate },
            Share { name: "Draw", tone: "", share: report.draw_rate },
            Share { name: "Retreat", tone: "warn", share: report.retreat_rate },
            Share { name: "Defeat", tone: "foe", share: report.loss_rate },
        ]
    });
    let done =
        move || format!("scaleX({})", f64::from(trials.get()) / f64::from(live.trials.get()));
    view! {
        <section
            class=move || format!("card-box headline {}", tone.get())
            aria-label="Odds"
            aria-busy=move || (!live.is_settled.get()).to_string()
            data-trials=trials
        >
            <div class="headline-progress" style:transform=done />
            <div class="headline-rate">
                <h2 class="eyebrow">"Win rate"</h2>
                <output aria-label="Win rate" aria-live="off">{text(|report| percent(report.win_rate))}</output>
                <p class="dim" title="The 95% interval">
                    <span class="visually-hidden">"95% interval: "</span>
                    {text(|r| format!("{} to {}", percent(r.win_rate_low), percent(r.win_rate_high)))}
                </p>
            </div>
            <p class="headline-verdict">{text(|report| report.verdict.clone())}</p>
            <dl class="stats">
                <Stat name="A hero falls" value=text(|report| percent(report.any_hero_down.value)) />
                <Stat name="Heroes down" value=text(|report| format!("{:.2}", report.mean_heroes_down)) />
                <Stat name="Rounds" value=text(|report| format!("{:.2}", report.mean_rounds)) />
                <Stat name="Fights" value=text(|report| thousands(report.trials)) />
            </dl>
            <super::baseline::PinButton />
            <Shares shares=outcomes />
        </section>
    }
}
