//! Fields for single values. Leaving one empty removes its key, which restores the default.

use augury_author::{
    KeyPath,
    draft::{Value, rename::Named},
};
use leptos::prelude::*;

use super::text_input::{Content, text_input};
use crate::source::Source;

#[derive(Clone, Copy)]
pub(super) struct Binding {
    pub source: Source,
    pub path: StoredValue<KeyPath>,
    pub value: Memo<String>,
    pub problem: Memo<Option<String>>,
    /// Why what is typed has not been written.
    pub refusal: RwSignal<Option<String>>,
}

impl Binding {
    fn new(path: KeyPath) -> Self {
        let (source, path) = (Source::expect(), StoredValue::new(path));
        let value = Memo::new(move |_| source.text_at(&path.read_value()));
        let refusal = RwSignal::new(None);
        let problem =
            Memo::new(move |_| refusal.get().or_else(|| source.problem_at(&path.read_value())));
        Self { source, path, value, problem, refusal }
    }

    pub fn write(self, value: Option<Value>) {
        let path = self.path.get_value();
        self.source.edit_in(&path, |file| match value {
            Some(value) => file.set(&path, value),
            None => file.clear(&path),
        });
    }

    fn choose(self, value: Option<Value>) {
        self.write(value);
        self.source.end_gesture();
    }

    pub fn problem_id(self) -> String {
        format!("problem-{}", self.path.read_value())
    }

    fn labelled(self, label: String, wide: bool, control: impl IntoView) -> impl IntoView {
        view! {
            <div class="form-field" class:wide=wide class:wrong=move || self.problem.read().is_some()>
                <label class="field"><span>{label}</span>{control}</label>
                <p class="field-problem" id=self.problem_id()>{self.problem}</p>
            </div>
        }
    }
}

#[component]
pub fn NumberField(
    path: KeyPath,
    #[prop(into)] label: String,
    /// The default, shown while the file gives no value.
    #[prop(optional, into)]
    placeholder: String,
    /// What an arrow key adds.
    #[prop(default = 1.0)]
    step: f64,
) -> impl IntoView {
    let binding = Binding::new(path);
    let attributes = view! { <{..} type="number" step=step placeholder=placeholder /> };
    binding.labelled(label, false, text_input(binding, Content::Number).add_any_attr(attributes))
}

#[component]
pub fn TextField(
    path: KeyPath,
    #[prop(into)] label: String,
    #[prop(optional, into)] placeholder: String,
    /// Takes two columns of a row of `fields`.
    #[prop(optional)]
    wide: bool,
    /// What it is the name of, if references to that should follow it.
    #[prop(optional)]
    names: Option<Named>,
) -> impl IntoView {
    let binding = Binding::new(path);
    let attributes = view! { <{..} type="text" spellcheck="false" placeholder=placeholder /> };
    binding.labelled(
        label,
        wide,
        text_input(binding, names.map_or(Content::Text, Content::Name)).add_any_attr(attributes),
    )
}

#[component]
pub fn SelectField(
    path: KeyPath,
    #[prop(into)] label: String,
    /// Values and their names. The first is shown when the file has none, and an empty value
    /// removes the key.
    #[prop(into)]
    options: Signal<Vec<(String, String)>>,
    #[prop(optional)] wide: bool,
    /// The empty value removes the whole mapping that this key is in.
    #[prop(optional)]
    governs: bool,
    /// A value that only suited the former choice, and is removed in the same step of undo.
    #[prop(optional)]
    clears: Option<KeyPath>,
) -> impl IntoView {
    let binding = Binding::new(path);
    let all = Signal::derive(move || {
        let (mut options, value) = (options.get(), binding.value.get());
        if !value.is_empty() && options.iter().all(|option| option.0 != value) {
            options.push((value.clone(), value));
        }
        options
    });
    let write = move |chosen: String| match Value::plain(&chosen) {
        Value::Null if governs => {
            binding.source.edit(|file| file.remove(&binding.path.read_value().parent()))
        }
        Value::Null => binding.choose(None),
        value => binding.choose(Some(value)),
    };
    let choose = move |chosen| {
        if let Some(stale) = &clears {
            binding.source.edit_in(binding.path.get_value(), |file| file.remove(stale));
        }
        write(chosen);
    };
    binding.labelled(label, wide, super::setting::select(all, binding.value.into(), choose))
}

#[component]
pub fn CheckField(
    path: KeyPath,
    #[prop(into)] label: String,
    /// What the rules assume when the file does not say.
    #[prop(optional)]
    default: bool,
) -> impl IntoView {
    let binding = Binding::new(path);
    let on_change = move |event| {
        let checked = event_target_checked(&event);
        binding.choose((checked != default).then(|| Value::plain(&checked.to_string())));
    };
    view! {
        <label class="check">
            <input
                type="checkbox"
                prop:checked=move || binding.value.read().parse().unwrap_or(default)
                on:change=on_change
            />
            {label}
        </label>
    }
}
