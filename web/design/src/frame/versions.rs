//! The menu of a draft's earlier versions.

use augury_author::workspace::{Difference, MOST_VERSIONS, OpenDraft, Version};
use augury_stage::{icons, words::count};
use leptos::prelude::*;

use super::{Files, Menu};
use crate::plot::figures::moment;

/// Of the lines that a version would bring back, and of those that it would take away.
const MOST_LINES_SHOWN: usize = 3;

#[component]
pub fn VersionsMenu(files: Files, label: &'static str) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let versions = files.memo(OpenDraft::versions);
    let row = move |Version { text, saved_at }| {
        let present = files.source.text.read();
        let Difference { removed, added } = Difference::between(&present, &text);
        let changes = (lines("added", "+", &added), lines("removed", "−", &removed));
        let restore = move |_| {
            files.go_back(&text);
            is_open.set(false);
        };
        view! {
            <li class="version">
                <b>{moment(saved_at)}</b>
                <button class="button" on:click=restore>"Restore"</button>
                {changes}
            </li>
        }
    };
    view! {
        <Menu label icon=icons::LuHistory is_open>
            <h2 class="eyebrow">"Earlier versions"</h2>
            <p class="dim small">
                {move || match versions.read().is_empty() {
                    true => format!("None yet. Up to {MOST_VERSIONS} are kept: every few minutes as you edit, and before each big change."),
                    false => "Each shows what restoring it would change. The present text is kept too.".into(),
                }}
            </p>
            <ul class="versions">{move || versions.get().into_iter().map(row).collect_view()}</ul>
        </Menu>
    }
}

fn lines(class: &'static str, sign: &str, lines: &[&str]) -> impl IntoView + use<> {
    let shown = lines.iter().take(MOST_LINES_SHOWN).map(|line| format!("{sign} {}", line.trim()));
    let more = lines.len().saturating_sub(MOST_LINES_SHOWN);
    let more = (more > 0).then(|| format!("{sign} and {}", count(more, "more line")));
    shown.chain(more).map(|line| view! { <code class=class>{line}</code> }).collect_view()
}
