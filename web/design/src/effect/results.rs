//! An effect's numbers, its working and its two plots.

use augury_author::effects::{EffectInput, Inspection, Step};
use leptos::prelude::*;

use crate::plot::{Axis, Card, Columns, Lines, Point, Series, Stack, Stat, figures::thousands};

const MOST_TICKS_DRAWN: u32 = 60;
const DEFENCE_INTERVALS: u32 = 100;

pub(super) fn results(input: &EffectInput, inspection: &Inspection) -> impl IntoView + use<> {
    let Inspection { power, duration, ticks, tick, total, period, .. } = *inspection;
    let turns =
        inspection.timeline(MOST_TICKS_DRAWN).into_iter().map(|(turn, _)| (turn, tick as f64));
    let stacks = vec![Stack { name: "Tick".into(), tone: "foe", heights: turns.collect() }];

    let (key, own) = input.defence();
    let curve = input.totals_by_defence(DEFENCE_INTERVALS).into_iter();
    let curve = curve.map(|(defence, total)| Point::at(defence, total as f64)).collect();
    let target = own.map(|own| Point::at(own, total as f64)).into_iter().collect();
    let series = vec![
        Series { name: "Total".into(), tone: "hero", points: curve, ..Series::default() },
        Series {
            name: "This target".into(),
            tone: "gilt",
            dotted_points: true,
            points: target,
            ..Series::default()
        },
    ];
    let steps = inspection.steps.iter().map(step).collect_view();
    view! {
        <div class="cards">
            <Card title="Result" wide=true>
                <dl class="stats">
                    <Stat name="Power" value=power.to_string() />
                    <Stat name="Duration" value=thousands(duration) />
                    <Stat name="Ticks" value=thousands(ticks) />
                    <Stat name="Each tick" value=thousands(tick) />
                    <Stat name="Total" value=thousands(total) />
                </dl>
            </Card>
            <Card title="Ticks">
                <Columns
                    label=format!("{ticks} ticks of {tick}, one every {period} turns")
                    x=Axis::whole("Bearer's turn").including(&[0.5])
                    y=Axis::whole("Damage")
                    stacks
                />
                {(ticks > MOST_TICKS_DRAWN).then(|| view! { <p class="dim small">"The first " {MOST_TICKS_DRAWN} " ticks."</p> })}
            </Card>
            <Card title="Total against defence">
                <Lines
                    label=format!("Total damage as the target's {key} rises")
                    x=Axis::whole(key)
                    y=Axis::whole("Total damage").including(&[0.0])
                    series
                />
            </Card>
            <Card title="Working" wide=true><ol class="working">{steps}</ol></Card>
        </div>
    }
}

fn step(step: &Step) -> impl IntoView + use<> {
    view! {
        <li>
            <b>{step.name}</b>
            <code class="dim">{step.formula.clone()}</code>
            <output>{step.shown_value()}</output>
            <code>{step.numbers.clone()}</code>
        </li>
    }
}
