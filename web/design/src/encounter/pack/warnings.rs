//! The warnings about a pack's files, which the designer reads but does not edit.

use augury_author::{Diagnostic, Diagnostics};
use augury_stage::{Icon, icons};
use leptos::prelude::*;

const MOST_LISTED: usize = 10;

#[component]
pub(super) fn Warnings(#[prop(into)] warnings: Signal<Diagnostics>) -> impl IntoView {
    let row = |warning: &Diagnostic| {
        let line = warning.position.map(|position| format!(":{}", position.line));
        let place = format!("{}{} {}", warning.file, line.unwrap_or_default(), warning.path);
        view! {
            <p class="callout warn" role="status">
                <Icon icon=icons::LuTriangleAlert />
                <span><code>{place.trim().to_owned()}</code> " " {warning.message()}</span>
            </p>
        }
    };
    move || warnings.read().iter().take(MOST_LISTED).map(row).collect_view()
}
