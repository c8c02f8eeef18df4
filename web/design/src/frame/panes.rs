//! A tool's two panes: its file on one side, and live results on the other.

use augury_stage::{Icon, icons};
use leptos::prelude::*;

use super::{Files, Tab, Tabs, toolbar::Toolbar};
use crate::{
    form::IconButton,
    source::{Problems, YamlEditor},
};

const YAML: Tab = Tab { name: "YAML", icon: icons::LuCode, view: yaml };

fn yaml() -> AnyView {
    let schema = expect_context::<Files>().drafts.tool;
    view! { <YamlEditor schema /> }.into_any()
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
    /// The name of the editor on show.
    #[prop(optional)]
    editor: RwSignal<&'static str>,
    children: Children,
) -> impl IntoView {
    let shows_results = RwSignal::new(false);
    Effect::new(move || {
        if files.source.wanted_line.get().is_some() {
            editor.set(YAML.name);
        }
    });
    let tabs = Signal::derive(move || [editors.get(), vec![YAML]].concat());
    let notice = move |notice: String| {
        view! {
            <p class="callout bad notice" role="alert">
                <Icon icon=icons::LuCircleAlert />
                <span>{notice}</span>
                <IconButton icon=icons::LuX label="Dismiss" on:click=move |_| files.notice.set(None) />
            </p>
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
            {move || files.notice.get().map(notice)}
            <section class="pane source-pane" aria-label="Source">
                <Tabs label="Editors" tabs chosen=editor />
                <Problems />
            </section>
            <section class="pane result-pane" aria-label="Results" tabindex="0" class:stale=move || files.source.is_stale()>
                <Show when=move || files.source.is_stale()>
                    <p class="callout warn stale-mark">
                        <Icon icon=icons::LuHistory />
                        <span><b>"Stale. "</b> "These results are from the last version without problems."</span>
                    </p>
                </Show>
                {children()}
            </section>
            <div class="pane-switch">
                {switch(false, "Edit".into_any())}
                {switch(true, view! { "Results " <b>{summary}</b> }.into_any())}
            </div>
        </div>
    }
}
