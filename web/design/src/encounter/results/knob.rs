//! What the sweep and the balance share: a knob, forecasts with it turned, and their curve.

use std::ops::RangeInclusive;

use augury_author::{
    draft::Value,
    tuning::{ChosenKnob, EditValue, Knob, KnobInfo, Unit},
};
use augury_sim::forecast::{Estimate, Measure, Probe, SweepPoint, Tally};
use leptos::prelude::*;

use crate::{
    encounter::live_forecast::{CompiledFight, LiveForecast},
    form::Choice,
    plot::{Axis, Lines, Point, Series, figures},
    workers::Job,
};

/// The user's choices in both tabs, which outlive them.
#[derive(Clone, Copy)]
struct Choices {
    knob: RwSignal<Option<ChosenKnob>>,
    measure: RwSignal<Measure>,
    target_percent: RwSignal<f64>,
}

#[derive(Clone, Copy)]
pub(super) struct Tuning {
    live: LiveForecast,
    knob: RwSignal<Option<ChosenKnob>>,
    knobs: Memo<Vec<KnobInfo>>,
    /// The chosen knob, or the first while the file has no such knob.
    pub info: Memo<Option<KnobInfo>>,
    pub measure: RwSignal<Measure>,
    pub target_percent: RwSignal<f64>,
}

impl Tuning {
    pub fn provide() {
        let live = LiveForecast::expect();
        let Choices { knob, measure, target_percent } = live.files.keep(|| Choices {
            knob: RwSignal::new(None),
            measure: RwSignal::new(Measure::WinRate),
            target_percent: RwSignal::new(75.0),
        });
        let knobs = Memo::new(move |_| {
            live.fight.get().map(|fight| fight.knobs.clone()).unwrap_or_default()
        });
        let found = Memo::new(move |_| knob.read().as_ref()?.find(&knobs.read()).cloned());
        // The choice takes on each new name and place, so that it can follow the next edit too.
        Effect::new(move || {
            let knobs = knobs.get();
            if let Some(found) = found.get_untracked() {
                knob.set(ChosenKnob::new(found.knob, &knobs));
            }
        });
        let info = Memo::new(move |_| found.get().or_else(|| knobs.read().first().cloned()));
        provide_context(Self { live, knob, knobs, info, measure, target_percent });
    }

    pub fn expect() -> Self {
        expect_context()
    }

    /// Forecasts `fight` with a knob turned, or says why that cannot be done.
    pub async fn probe(
        self,
        fight: &CompiledFight,
        info: &KnobInfo,
        probe: Probe,
    ) -> Result<Tally, String> {
        let variant = self.live.variant(fight, |file| turn(fight, info.knob, probe.setting, file));
        let job = Job::Alone(variant.map_err(|faults| {
            let cause = faults.iter().next().map(|fault| fault.message()).unwrap_or_default();
            format!("{} cannot be {}: {cause}", info.label, info.show(probe.setting))
        })?);
        let tally = crate::workers::count(&job, probe.seed, probe.trials, |_| ()).await;
        tally.map_err(|failure| failure.to_string())
    }

    /// Writes a setting into the file.
    pub fn apply(self, setting: i32) {
        if let (Some(fight), Some(info)) = (self.live.fight.get(), self.info.get()) {
            self.live.files.source.edit(|file| turn(&fight, info.knob, setting, file));
        }
    }
}

/// The part of `wanted` in which the knob makes a fight.
pub(super) fn playable(
    fight: &CompiledFight,
    knob: Knob,
    wanted: RangeInclusive<i32>,
) -> RangeInclusive<i32> {
    fight.file.as_ref().map_or(wanted.clone(), |file| knob.playable(file, wanted))
}

fn turn(fight: &CompiledFight, knob: Knob, setting: i32, file: &mut Value) {
    for edit in fight.file.iter().flat_map(|read| knob.turn(read, setting).edits) {
        let value = match edit.value {
            EditValue::Number(number) => Value::Literal(number.to_string()),
            EditValue::Text(text) => Value::Text(text),
        };
        file.set(&edit.at, value);
    }
}

#[component]
pub(super) fn KnobChoice() -> impl IntoView {
    let Tuning { knob, knobs, info, .. } = Tuning::expect();
    let options = Memo::new(move |_| -> Vec<_> {
        knobs.get().into_iter().map(|info| (Some(info.knob), info.label)).collect()
    });
    let chosen = Memo::new(move |_| info.get().map(|info| info.knob));
    let choose =
        move |new: Option<Knob>| knob.set(new.and_then(|new| ChosenKnob::new(new, &knobs.get())));
    view! { <div class="knob"><Choice<Option<Knob>> label="Knob" chosen options choose /></div> }
}

#[component]
pub(super) fn Curve(#[prop(into)] points: Signal<Vec<SweepPoint>>) -> impl IntoView {
    let info = Tuning::expect().info;
    let unit = Memo::new(move |_| info.read().as_ref().map(|info| info.unit));
    let series = Signal::derive(move || {
        let line = |name: &str, tone, read: fn(&SweepPoint) -> Estimate| {
            let point = |point: &SweepPoint| {
                let Estimate { value, low, high } = read(point);
                Point { x: point.setting.into(), y: value, low, high }
            };
            let points = points.read().iter().map(point).collect();
            Series { name: name.into(), tone, dashed: tone == "foe", dotted_points: true, points }
        };
        vec![line("Win rate", "hero", |p| p.win_rate), line("A hero falls", "foe", |p| p.risk)]
    });
    move || {
        let format = match unit.get() {
            Some(Unit::Percent) => |setting| format!("{setting}%"),
            Some(Unit::Change) => |setting| figures::signed(setting, 0),
            _ => figures::short,
        };
        view! {
            <div class="curve">
                <Lines
                    label="The win rate and the chance that a hero falls, at each setting."
                    x=Axis { format, ..Axis::whole("Setting") }
                    y=Axis::share("Fights")
                    series
                />
            </div>
        }
    }
}
