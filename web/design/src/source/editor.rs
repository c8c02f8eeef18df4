//! The file as text, in the `<yaml-editor>` element that `web/design/editor` defines.

use augury_author::{Diagnostic, draft::History};
use augury_stage::{Icon, icons};
use leptos::{ev, html, prelude::*};
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::{
    Source,
    editor_script::{self, Download},
};

#[wasm_bindgen]
extern "C" {
    type EditorElement;

    #[wasm_bindgen(method, getter)]
    fn value(this: &EditorElement) -> String;

    #[wasm_bindgen(method)]
    fn show(this: &EditorElement, text: &str, problems: &str);

    #[wasm_bindgen(method, js_name = goTo)]
    fn go_to(this: &EditorElement, line: usize);
}

#[component]
pub fn YamlEditor(
    /// The slug of the tool whose schema completes the text.
    schema: &'static str,
) -> impl IntoView {
    editor_script::fetch();
    move || {
        match editor_script::download() {
        Download::Done => untrack(|| editor(schema).into_any()),
        Download::Failed => view! {
            <div class="empty" role="alert">
                <p>"The YAML editor could not be loaded. Your file is safe, and the other tabs still edit it."</p>
                <button class="button" on:click=|_| editor_script::fetch()>
                    <Icon icon=icons::LuRefreshCw />
                    "Try again"
                </button>
            </div>
        }
        .into_any(),
        _ => view! { <p class="empty" role="status">"Loading the editor…"</p> }.into_any(),
    }
    }
}

fn editor(schema: &'static str) -> impl IntoView {
    let source = Source::expect();
    let node = NodeRef::<html::Custom<&str>>::new();
    let element = move || node.get().map(JsCast::unchecked_into::<EditorElement>);
    Effect::new(move || {
        let Some(element) = element() else { return };
        let marks: Vec<_> = source.problems_and_warnings().iter().filter_map(mark).collect();
        element.show(&source.text.read(), &json!(marks).to_string());
        if let Some(line) = source.wanted_line.get() {
            element.go_to(line);
            source.wanted_line.set(None);
        }
    });
    let on_edit =
        move |event: ev::Event| source.type_text(event_target::<EditorElement>(&event).value());
    html::custom("yaml-editor")
        .attr("schema", schema)
        .node_ref(node)
        .on(ev::Custom::new("edit"), on_edit)
        .on(ev::Custom::new("undo"), move |_: ev::Event| source.history.update(History::undo))
        .on(ev::Custom::new("redo"), move |_: ev::Event| source.history.update(History::redo))
        .on(ev::focusout, move |_| source.end_gesture())
}

fn mark(problem: &Diagnostic) -> Option<serde_json::Value> {
    let (at, message) = (problem.position?, problem.message());
    Some(
        json!({ "line": at.line, "column": at.column, "severity": problem.severity, "message": message }),
    )
}
