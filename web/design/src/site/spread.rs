//! The minutes to the first crisis, over thousands of seeds.

use std::{sync::Arc, time::Duration};

use augury_author::site::CrisisSpread;
use augury_sim::site::Templates;
use leptos::prelude::*;

use crate::plot::{Axis, Card, Columns, Stack};

const SEEDS: u32 = 5_000;
/// Few enough that typing stays smooth between batches.
const BATCH: u32 = 100;

#[component]
pub fn Spread(design: Memo<Option<Arc<(String, Templates)>>>) -> impl IntoView {
    let spread = RwSignal::new(CrisisSpread::default());
    Effect::watch(move || design.get(), move |_, _, _| spread.set(CrisisSpread::default()), false);
    let grow = move || {
        let (slug, templates) = &*design.get_untracked()?;
        let mut grown = spread.get_untracked();
        let from = u64::from(grown.seeds);
        grown.sample(templates, slug, from..from + u64::from(BATCH)).ok()?;
        spread.set(grown);
        Some(())
    };
    Effect::new(move || {
        if spread.read().seeds < SEEDS
            && let Ok(timer) = set_timeout_with_handle(move || grow().unwrap_or(()), Duration::ZERO)
        {
            on_cleanup(move || timer.clear());
        }
    });

    let stacks = Signal::derive(move || {
        let spread = spread.read();
        let shares = spread
            .by_minute
            .iter()
            .map(|(minute, count)| (*minute, f64::from(*count) / f64::from(spread.seeds)));
        vec![Stack { name: "Share of seeds".into(), tone: "gilt", heights: shares.collect() }]
    });
    let summary = Signal::derive(move || match spread.read() {
        spread if spread.seeds == 0 => "Counting…".into(),
        spread => spread.to_string(),
    });
    view! {
        <Card title="Minutes to the first crisis" wide=true>
            <Columns label=summary x=Axis::whole("Minute").including(&[0.0]) y=Axis::share("Seeds").including(&[0.0]) stacks />
            <p class="small">{summary}</p>
        </Card>
    }
}
