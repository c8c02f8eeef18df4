//! Everything that is wrong or doubtful in the file, each with a way to its line.

use augury_author::{Diagnostic, Position, Severity};
use augury_stage::{Icon, icons};
use leptos::prelude::*;

use super::Source;

const MOST_LISTED: usize = 20;

#[component]
pub fn Problems() -> impl IntoView {
    let source = Source::expect();
    let row = move |problem: &Diagnostic| {
        let link = problem.position.map(|Position { line, .. }| {
            let go = move |_| source.wanted_line.set(Some(line));
            view! { <button class="link" on:click=go>"Line " {line}</button> }
        });
        let is_warning = problem.severity == Severity::Warning;
        let icon = if is_warning { icons::LuTriangleAlert } else { icons::LuCircleAlert };
        view! {
            <li class:warning=is_warning>
                <Icon icon />
                <span><code>{problem.path.to_string()}</code> " " {problem.message()}</span>
                {link}
            </li>
        }
    };
    let listed = Memo::new(move |_| source.problems_and_warnings());
    view! {
        <div class="problems" role="status" aria-label="Problems">
            <Show when=move || !listed.read().is_empty()>
                <ul class="problem-list">
                    {move || listed.read().iter().take(MOST_LISTED).map(row).collect_view()}
                </ul>
            </Show>
        </div>
    }
}
