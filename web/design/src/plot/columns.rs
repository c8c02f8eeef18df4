//! Stacked columns over whole numbers.

use std::collections::BTreeMap;

use leptos::prelude::*;

use super::{
    axis::Axis,
    grid::{Grid, Key, nearest},
};

/// One layer of every column.
#[derive(Clone, Debug, PartialEq)]
pub struct Stack {
    pub name: String,
    pub tone: &'static str,
    pub heights: BTreeMap<u32, f64>,
}

#[component]
pub fn Columns(
    /// What the plot shows, for those who cannot see it.
    #[prop(into)]
    label: Signal<String>,
    x: Axis,
    y: Axis,
    #[prop(into)] stacks: Signal<Vec<Stack>>,
) -> impl IntoView {
    let totals = Memo::new(move |_| {
        let mut totals = BTreeMap::<u32, f64>::new();
        for (at, height) in stacks.read().iter().flat_map(|stack| &stack.heights) {
            *totals.entry(*at).or_default() += height;
        }
        totals
    });
    let scales = Memo::new(move |_| {
        let totals = totals.read();
        let edges = totals.keys().flat_map(|at| [f64::from(*at) - 0.5, f64::from(*at) + 0.5]);
        (x.fit(edges), y.including(&[0.0]).fit(totals.values().copied()).rounded_up())
    });
    let pointer = RwSignal::new(None);
    let pointed =
        Memo::new(move |_| nearest(totals.read().keys().map(|at| f64::from(*at)), pointer.get()?));
    let keys = Signal::derive_local(move || {
        let key = |stack: &Stack| {
            let height = |at: f64| stack.heights.get(&(at as u32)).copied().unwrap_or_default();
            let reading =
                pointed.get().map(|at| (y.format)((height(at) * 1000.0).round() / 1000.0));
            Key { name: stack.name.clone(), tone: stack.tone, dashed: false, reading }
        };
        stacks.read().iter().map(key).collect::<Vec<_>>()
    });
    let layers = move || {
        let (x, y) = scales.get();
        let mut floors = BTreeMap::<u32, f64>::new();
        let layer = |stack: &Stack| {
            let column = |(at, height): (&u32, &f64)| {
                let floor = floors.entry(*at).or_default();
                let (left, right) =
                    (x.place(f64::from(*at) - 0.42), x.place(f64::from(*at) + 0.42));
                let bottom = y.place(*floor);
                *floor += height;
                format!("M{left:.2},{bottom:.2}H{right:.2}V{:.2}H{left:.2}z", y.place(*floor))
            };
            let columns: String = stack.heights.iter().map(column).collect();
            view! { <path class=format!("plot-columns {}", stack.tone) d=columns /> }
        };
        stacks.read().iter().map(layer).collect_view()
    };
    view! { <Grid label x y scales pointer pointed keys>{layers}</Grid> }
}
