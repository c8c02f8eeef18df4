//! The file as text: a transparent text area over its own coloured copy.

use leptos::{html, prelude::*};

use super::{Source, highlight};

/// Past this many lines the text is left plain, to keep typing quick.
const MOST_COLOURED_LINES: usize = 3000;

#[component]
pub fn YamlEditor() -> impl IntoView {
    let source = Source::expect();
    let area = NodeRef::<html::Textarea>::new();
    let lines = Memo::new(move |_| -> Vec<String> {
        source.text.read().split('\n').map(String::from).collect()
    });
    let is_plain = Memo::new(move |_| lines.read().len() > MOST_COLOURED_LINES);
    Effect::new(move || {
        let text = source.text.read();
        if let Some(area) = area.get().filter(|area| area.value() != *text) {
            area.set_value(&text);
        }
    });
    Effect::new(move || {
        if let (Some(area), Some(line)) = (area.get(), source.wanted_line.get()) {
            let before = lines.with_untracked(|lines| {
                lines
                    .iter()
                    .take(line - 1)
                    .map(|line| line.encode_utf16().count() + 1)
                    .sum::<usize>()
            });
            let _ = area.set_selection_range(before as u32, before as u32);
            let _ = area.focus();
            source.wanted_line.set(None);
        }
    });
    let on_input = move |event| {
        let text = event_target_value(&event);
        // What is typed on one line is one step of undo.
        let same =
            lines.read().iter().zip(text.split('\n')).take_while(|(was, is)| was == is).count();
        let gesture = format!("line {same}");
        source.history.update(|history| history.record(text, Some(gesture)));
    };
    view! {
        <div class="yaml" class:plain=is_plain>
            <div class="yaml-lines" aria-hidden="true">
                <For
                    each=move || 0..if is_plain.get() { 0 } else { lines.read().len() }
                    key=|index| *index
                    children=move |index| view! { <Line lines index /> }
                />
            </div>
            <textarea
                aria-label="YAML"
                aria-invalid=move || source.has_problems().to_string()
                spellcheck="false"
                autocapitalize="off"
                wrap="off"
                node_ref=area
                on:input=on_input
                on:blur=move |_| source.end_gesture()
            />
        </div>
    }
}

#[component]
fn Line(lines: Memo<Vec<String>>, index: usize) -> impl IntoView {
    let source = Source::expect();
    let text = Memo::new(move |_| lines.read().get(index).cloned().unwrap_or_default());
    let problem = Memo::new(move |_| {
        let problems = source.problems.read();
        let here = problems.iter().find(|p| p.position.is_some_and(|at| at.line == index + 1));
        here.map(|problem| problem.message())
    });
    let coloured = move || {
        let piece = |(class, text): (_, &str)| view! { <span class=class>{text.to_owned()}</span> };
        highlight::pieces(&text.read()).into_iter().map(piece).collect_view()
    };
    view! {
        <div class="yaml-line" class:wrong=move || problem.read().is_some()>
            {coloured}
            <span class="yaml-problem">{problem}</span>
        </div>
    }
}
