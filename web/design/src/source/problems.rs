//! Everything that is wrong with the file, each with a way to its line.

use augury_author::{Diagnostic, Position};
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
        view! { <li><Icon icon=icons::LuCircleAlert /> <span><code>{problem.path.to_string()}</code> " " {problem.message()}</span> {link}</li> }
    };
    view! {
        <div class="problems" role="status" aria-label="Problems">
            <Show when=move || source.has_problems()>
                <ul class="bad">
                    {move || source.problems.read().iter().take(MOST_LISTED).map(row).collect_view()}
                </ul>
            </Show>
        </div>
    }
}
