//! A tool's two panes: its file on one side, and live results on the other.

use augury_stage::{Icon, icons};
use leptos::prelude::*;

use super::{Files, LatestNotice, Tab, Tabs, UndoTarget, notice::UnsavedWarning, toolbar::Toolbar};
use crate::source::{Problems, YamlEditor};

const YAML: Tab = Tab { name: "YAML", icon: icons::LuCode, view: yaml };

fn yaml() -> AnyView {
    let schema = Files::expect().tool;
    view! { <YamlEditor schema /> }.into_any()
}

/// What a tool had on show.
#[derive(Clone, Copy, Default)]
struct Shown {
    editor: RwSignal<&'static str>,
    shows_results: RwSignal<bool>,
}

/// `children` are the results. A narrow screen shows one pane at a time.
#[component]
pub fn Panes(
    files: Files,
    /// The tabs that come before the YAML.
    #[prop(into)]
    editors: Signal<Vec<Tab>>,
    /// More buttons for the toolbar.
    #[prop(optional, into)]
    actions: ViewFn,
    /// The result in a few words, which a narrow screen keeps in view while editing.
    #[prop(optional, into)]
    summary: Signal<String>,
    /// Whether `children` show any results, which a mistake in the file would make stale.
    #[prop(into)]
    has_results: Signal<bool>,
    children: Children,
) -> impl IntoView {
    UndoTarget::provide(files.source);
    let Shown { editor, shows_results } = files.keep(Shown::default);
    let is_stale = Memo::new(move |_| files.source.has_problems() && has_results.get());
    Effect::new(move || {
        if files.source.wanted_line.get().is_some() {
            editor.set(YAML.name);
        }
    });
    let tabs = Signal::derive(move || [editors.get(), vec![YAML]].concat());
    let status = move || match (files.source.has_problems(), is_stale.get()) {
        (false, _) => view! { <b>{summary.get()}</b> }.into_any(),
        (true, is_stale) => {
            let words = if is_stale { "Stale" } else { "Has problems" };
            view! { <span class="chip warn"><Icon icon=icons::LuTriangleAlert />{words}</span> }
                .into_any()
        }
    };
    let switch = move |results: bool, label: AnyView| {
        view! {
            <button
                class="button"
                aria-pressed=move || (shows_results.get() == results).to_string()
                on:click=move |_| shows_results.set(results)
            >
                {label}
            </button>
        }
    };
    view! {
        <div class="panes" class:shows-results=shows_results>
            <Toolbar files>{actions.run()}</Toolbar>
            <div class="notices"><UnsavedWarning files /><LatestNotice files /></div>
            <section class="pane source-pane" aria-label="Source">
                <Tabs label="Editors" tabs chosen=editor />
                <Problems />
            </section>
            <section class="pane result-pane" aria-label="Results" tabindex="0" class:stale=is_stale>
                <Show when=move || is_stale.get()>
                    <p class="callout warn stale-mark">
                        <Icon icon=icons::LuHistory />
                        <span><b>"Stale. "</b> "These results are from the last version without problems."</span>
                    </p>
                </Show>
                {children()}
            </section>
            <div class="pane-switch">
                {switch(false, "Edit".into_any())}
                {switch(true, view! { "Results " {status} }.into_any())}
            </div>
        </div>
    }
}
