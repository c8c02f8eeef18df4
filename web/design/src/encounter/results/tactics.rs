//! How each side plays, and how often it uses each of its actions.

use augury_author::{
    KeyPath,
    draft::roster::{self, Member},
};
use augury_sim::forecast::ActionUse;
use augury_stage::icons;
use leptos::prelude::*;

use super::from_forecast;
use crate::{
    form::{Form, SelectField, options},
    frame::Tab,
    plot::Card,
    source::Source,
};

pub const TAB: Tab =
    Tab { name: "Tactics", icon: icons::LuCrosshair, view: || Tactics().into_any() };

const PLAYS: &[(&str, &str)] =
    &[("", "Each its own way"), ("focused", "Focused"), ("scattered", "Scattered")];
const THRIFTS: &[(&str, &str)] = &[("", "Spend"), ("save", "Save")];
const PRIORITIES: &[(&str, &str)] =
    &[("", "By its worth"), ("first", "First"), ("last", "Last"), ("never", "Never")];

#[component]
fn Tactics() -> impl IntoView {
    let source = Source::expect();
    let members = Memo::new(move |_| source.read(roster::members));
    let side = |key: &str, who: &str| {
        let at = KeyPath::of("options").key(key);
        view! {
            <SelectField path=at.key("play") label=format!("{who} targets") options=options(PLAYS) />
            <SelectField path=at.key("resources") label=format!("{who} daily uses") options=options(THRIFTS) />
        }
    };
    view! {
        <Form>
            <Card title="How they play">
                <div class="fields">{side("heroTactics", "Heroes'")}{side("monsterTactics", "Monsters'")}</div>
            </Card>
            <div class="cards">
                <For
                    each=move || members.get()
                    key=|member| (member.path.to_string(), member.name.clone())
                    children=|member| view! { <Uses member /> }
                />
            </div>
        </Form>
    }
}

#[component]
fn Uses(member: Member) -> impl IntoView {
    let (source, actions) = (Source::expect(), StoredValue::new(member.path.key("actions")));
    let written = Memo::new(move |_| -> Vec<_> {
        let count = source.get(&actions.read_value()).map_or(0, |list| list.items().len());
        (0..count).map(|n| source.text_at(&actions.read_value().index(n).key("name"))).collect()
    });
    let name = member.name.clone();
    // The report lists what is written under `actions` first, and then riders and reactions.
    let uses = from_forecast(move |forecast| {
        let is_own = |(kind, uses): &(&str, Vec<ActionUse>)| {
            *kind == name.trim()
                && uses.iter().zip(written.read().iter()).all(|(used, name)| used.name == *name)
        };
        forecast.report.action_uses().into_iter().find(is_own).unwrap_or_default().1
    });
    let row = move |index: usize| {
        let action = Memo::new(move |_| uses.read().get(index).cloned());
        let has_priority = Memo::new(move |_| index < written.read().len());
        view! {
            <tr>
                <th scope="row">{move || action.get().map(|action| action.name)}</th>
                <td class="number">
                    {move || action.get().map(|action| match action.never_used {
                        true => view! { <span class="chip warn">"Never used"</span> }.into_any(),
                        false => format!("{:.2}", action.uses).into_any(),
                    })}
                </td>
                <td>
                    <Show when=move || has_priority.get()>
                        <SelectField
                            path=actions.read_value().index(index).key("priority")
                            label="Priority"
                            options=options(PRIORITIES)
                        />
                    </Show>
                </td>
            </tr>
        }
    };
    view! {
        <section class="card-box" aria-label=format!("Actions of {}", member.name)>
            <table class="table uses">
                <thead>
                    <tr>
                        <th class="eyebrow">{member.name.clone()}</th>
                        <th class="number">"Uses a fight"</th>
                        <th>"Priority"</th>
                    </tr>
                </thead>
                <tbody><For each=move || 0..uses.read().len() key=|index| *index children=row /></tbody>
            </table>
        </section>
    }
}
