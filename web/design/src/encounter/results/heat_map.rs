//! Where on the map heroes fall.

use augury_sim::{content::Rules, forecast::Hotspot, skirmish::Map};
use augury_stage::skirmish::art::{Ground, SQUARE, Terrain};
use leptos::prelude::*;

use super::from_forecast;
use crate::plot::Card;

/// Squares cooler than this share of the hottest are left unmarked.
const FAINTEST: f64 = 0.01;

#[component]
pub(super) fn HeatMap() -> impl IntoView {
    let map = from_forecast(|forecast| match &forecast.fight.encounter.rules {
        Rules::Skirmish(setup) => setup.map().cloned(),
        Rules::Duel(_) => None,
    });
    let spots = from_forecast(|forecast| forecast.report.hotspots.clone());
    let hottest =
        Memo::new(move |_| spots.get().into_iter().max_by(|a, b| a.falls.total_cmp(&b.falls)));
    let caption = move || match hottest.get() {
        Some(Hotspot { x, y, falls }) => format!(
            "Most often at column {}, row {}: {:.1} falls in 100 fights.",
            x + 1,
            y + 1,
            falls * 100.0
        ),
        None => "No hero fell.".into(),
    };
    // Area stands for frequency, so that colour is not the only sign.
    let marks = move |least: f64| {
        let most = hottest.get().map_or(1.0, |spot| spot.falls);
        let disc = |spot: &Hotspot| {
            let [x, y] = [spot.x, spot.y].map(|square| (f64::from(square) + 0.5) * SQUARE);
            let r = (spot.falls / most).sqrt() * SQUARE * 0.55;
            format!("M{:.1},{y}a{r:.1},{r:.1} 0 1 0 0,-0.1z", x - r)
        };
        spots.read().iter().filter(|spot| spot.falls >= most * least).map(disc).collect::<String>()
    };
    let card = move |map: Map| {
        let (width, height) = (map.width(), map.height());
        view! {
            <Card title="Where heroes fall">
                <svg
                    class="heat-map"
                    viewBox=format!("0 0 {} {}", f64::from(width) * SQUARE, f64::from(height) * SQUARE)
                    aria-hidden="true"
                >
                    <Terrain ground=Ground::from_rows(map.to_string().lines()) />
                    <path class="heat" d=move || marks(FAINTEST) />
                    <path class="heat hottest" d=move || marks(0.5) />
                </svg>
                <p class="dim small">{caption}</p>
            </Card>
        }
    };
    move || map.get().map(card)
}
