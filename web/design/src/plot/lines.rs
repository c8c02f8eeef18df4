//! Lines, each within a band.

use leptos::prelude::*;

use super::{
    axis::{Axis, Scale},
    grid::{Grid, Key, nearest},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
    pub low: f64,
    pub high: f64,
}

impl Point {
    /// A point with no band.
    pub fn at(x: f64, y: f64) -> Self {
        Self { x, y, low: y, high: y }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Series {
    pub name: String,
    pub tone: &'static str,
    /// Tells two lines apart without colour.
    pub dashed: bool,
    pub dotted_points: bool,
    pub points: Vec<Point>,
}

#[component]
pub fn Lines(
    /// What the plot shows, for those who cannot see it.
    #[prop(into)]
    label: Signal<String>,
    x: Axis,
    y: Axis,
    #[prop(into)] series: Signal<Vec<Series>>,
) -> impl IntoView {
    let points = Memo::new(move |_| -> Vec<Point> {
        series.read().iter().flat_map(|series| series.points.clone()).collect()
    });
    let scales = Memo::new(move |_| {
        let points = points.read();
        let ys = points.iter().flat_map(|point| [point.low, point.high, point.y]);
        (x.fit(points.iter().map(|point| point.x)), y.fit(ys).rounded_up())
    });
    let pointer = RwSignal::new(None);
    let pointed = Memo::new(move |_| nearest(points.read().iter().map(|p| p.x), pointer.get()?));
    let keys = Signal::derive_local(move || {
        let key = |series: &Series| {
            let point = series.points.iter().find(|point| Some(point.x) == pointed.get());
            let reading = point.map(|point| (y.format)((point.y * 1000.0).round() / 1000.0));
            Key { name: series.name.clone(), tone: series.tone, dashed: series.dashed, reading }
        };
        series.read().iter().map(key).collect::<Vec<_>>()
    });
    view! {
        <Grid label x y scales pointer pointed keys>
            {move || series.read().iter().map(|series| draw(series, scales.get())).collect_view()}
        </Grid>
    }
}

fn draw(series: &Series, (x, y): (Scale, Scale)) -> impl IntoView + use<> {
    let trace = |height: fn(&Point) -> f64| {
        let place = move |p: &Point| format!("{:.2},{:.2} ", x.place(p.x), y.place(height(p)));
        series.points.iter().map(place)
    };
    let band: String = trace(|point| point.high).chain(trace(|point| point.low).rev()).collect();
    let line: String = trace(|point| point.y).collect();
    // A stroke of no length with round caps stays round however the plot is stretched.
    let dots: String = trace(|point| point.y).map(|at| format!("M{at}h0")).collect();
    let has_dots = series.dotted_points;
    view! {
        <g class=series.tone>
            <polygon class="plot-band" points=band />
            <polyline class="plot-line" class:dashed=series.dashed points=line />
            {has_dots.then(|| view! { <path class="plot-dots" d=dots /> })}
        </g>
    }
}
