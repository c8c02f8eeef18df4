//! What the sweep and the balance share: a knob, forecasts with it turned, and their curve.

use augury_author::{
    draft::Value,
    tuning::{Dial, EditValue, Knob, Unit},
};
use augury_sim::forecast::{Estimate, Measure, Probe, SweepPoint, Tally};
use leptos::prelude::*;

use crate::{
    encounter::study::{Design, Study},
    form::Choice,
    plot::{Axis, Lines, Point, Series, figures},
    workers::Subject,
};

/// The choices of both tabs, which outlast a visit to another tab.
#[derive(Clone, Copy)]
pub(super) struct Tuning {
    study: Study,
    knob: RwSignal<Option<Knob>>,
    dials: Memo<Vec<Dial>>,
    pub dial: Memo<Option<Dial>>,
    pub measure: RwSignal<Measure>,
    pub target_percent: RwSignal<f64>,
}

impl Tuning {
    pub fn provide() {
        let (study, knob) = (Study::expect(), RwSignal::new(None));
        let dials = Memo::new(move |_| {
            study.design.get().map(|design| design.dials.clone()).unwrap_or_default()
        });
        let dial = Memo::new(move |_| {
            dials.read().iter().find(|dial| Some(dial.knob) == knob.get()).cloned()
        });
        let (measure, target_percent) = (RwSignal::new(Measure::WinRate), RwSignal::new(75.0));
        provide_context(Self { study, knob, dials, dial, measure, target_percent });
    }

    pub fn expect() -> Self {
        expect_context()
    }

    /// Forecasts `design` with a knob turned, or says why that cannot be done.
    pub async fn probe(self, design: &Design, dial: &Dial, probe: Probe) -> Result<Tally, String> {
        let variant =
            self.study.variant(design, |file| turn(design, dial.knob, probe.setting, file));
        let subject = Subject::Alone(variant.map_err(|faults| {
            let cause = faults.iter().next().map(|fault| fault.message()).unwrap_or_default();
            format!("{} cannot be {}: {cause}", dial.label, dial.show(probe.setting))
        })?);
        let tally = crate::workers::count(&subject, probe.seed, probe.trials, |_| ()).await;
        tally.map_err(|failure| failure.to_string())
    }

    /// Writes a setting into the file.
    pub fn apply(self, setting: i32) {
        if let (Some(design), Some(knob)) = (self.study.design.get(), self.knob.get()) {
            self.study.files.source.edit(|file| turn(&design, knob, setting, file));
        }
    }
}

fn turn(design: &Design, knob: Knob, setting: i32, file: &mut Value) {
    for edit in design.file.iter().flat_map(|read| knob.turn(read, setting).edits) {
        let value = match edit.value {
            EditValue::Number(number) => Value::Literal(number.to_string()),
            EditValue::Text(text) => Value::Text(text),
        };
        file.set(&edit.at, value);
    }
}

#[component]
pub(super) fn KnobChoice() -> impl IntoView {
    let Tuning { knob, dials, .. } = Tuning::expect();
    let options = Memo::new(move |_| -> Vec<_> {
        dials.get().into_iter().map(|dial| (Some(dial.knob), dial.label)).collect()
    });
    view! { <div class="knob"><Choice label="Knob" value=knob options /></div> }
}

#[component]
pub(super) fn Curve(#[prop(into)] points: Signal<Vec<SweepPoint>>) -> impl IntoView {
    let dial = Tuning::expect().dial;
    let unit = Memo::new(move |_| dial.read().as_ref().map(|dial| dial.unit));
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
