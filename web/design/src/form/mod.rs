//! Form controls, each bound to one place in the [`Source`](crate::source::Source).

mod field;
mod list;
mod setting;
mod text_input;

use leptos::prelude::*;

pub use field::{CheckField, NumberField, SelectField, TextField};
pub use list::{AddButton, Each, IconButton, NewItem, OtherKeys, RemoveButton};
pub use setting::{Choice, NumberSetting};

use crate::source::Source;

/// Holds fields, and locks them while the text is not YAML.
#[component]
pub fn Form(children: Children) -> impl IntoView {
    let source = Source::expect();
    let is_locked = Memo::new(move |_| !source.is_yaml());
    view! {
        <Show when=move || is_locked.get()>
            <p class="callout warn">"The forms are locked until the YAML can be read again."</p>
        </Show>
        <fieldset class="form" disabled=is_locked>{children()}</fieldset>
    }
}

#[component]
pub fn Section(title: &'static str, children: Children) -> impl IntoView {
    view! {
        <section class="form-section" aria-label=title>
            <h2 class="eyebrow">{title}</h2>
            {children()}
        </section>
    }
}

/// For a form that does not edit the tool's file: Ctrl+Z in a field undoes the typing there.
pub fn keep_undo(event: leptos::ev::KeyboardEvent) {
    if event_target::<web_sys::Element>(&event).matches("input, textarea") == Ok(true) {
        event.stop_propagation();
    }
}

/// Fixed options for a [`SelectField`].
pub fn options(pairs: &[(&str, &str)]) -> Vec<(String, String)> {
    pairs.iter().map(|&(value, name)| (value.into(), name.into())).collect()
}
