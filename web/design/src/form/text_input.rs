//! A box to type in, which removes nothing from the file while it is being edited.
//!
//! Text that cannot be written yet, such as none at all, is held back: the file keeps the value
//! that it had when the typing began, until the box is left.

use augury_author::draft::{Value, rename::Named};
use leptos::{ev, html, prelude::*};

use super::field::Binding;

#[derive(Clone, Copy)]
pub(super) enum Content {
    Number,
    Text,
    /// What the rest of the file refers to this by.
    Name(Named),
}

pub(super) fn text_input(binding: Binding, content: Content) -> impl IntoView {
    let Binding { source, path, value, problem, refusal } = binding;
    let (input, is_held_back) = (NodeRef::<html::Input>::new(), RwSignal::new(false));
    // Writing back what was just typed would move the cursor.
    Effect::new(move || {
        let (value, input) = (value.read(), input.get().filter(|_| !is_held_back.get()));
        let differs = |input: &web_sys::HtmlInputElement| {
            input.value().trim() != *value || input.value().is_empty()
        };
        if let Some(input) = input.filter(differs) {
            input.set_value(&value);
        }
    });
    let on_input = move |event| {
        let (typed, path) = (event_target_value(&event), path.get_value());
        let (typed, mut refused) = (typed.trim(), None);
        match content {
            _ if typed.is_empty() => source.redo_in(&path, |_| {}),
            Content::Number => binding.write(Some(Value::plain(typed))),
            Content::Text => binding.write(Some(Value::text(typed))),
            // From the name before the typing, which may pass through another's on its way.
            Content::Name(named) => {
                source.redo_in(&path, |file| refused = named.rename(file, &path, typed).err());
            }
        }
        is_held_back.set(typed.is_empty() || refused.is_some());
        refusal.set(refused);
    };
    let give_up = move || {
        is_held_back.set(false);
        refusal.set(None);
        source.end_gesture();
    };
    let finish = move |input: web_sys::HtmlInputElement| {
        // Half a number, like `-`, has no value either, but is not a wish for the default.
        let is_emptied = is_held_back.try_get() == Some(true) && input.check_validity();
        if is_emptied && !matches!(content, Content::Name(_)) {
            binding.write(None);
        }
        give_up();
    };
    let on_blur = move |event: ev::FocusEvent| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        // It stays the active element through a visit to another window.
        if document().active_element().as_ref() != Some(input.as_ref()) {
            finish(input);
        }
    };
    let on_keydown = move |event: ev::KeyboardEvent| {
        let is_undo = event.key() == "z" && (event.ctrl_key() || event.meta_key());
        if event.key() == "Enter" {
            finish(event_target(&event));
        } else if is_held_back.get() && (is_undo || event.key() == "Escape") {
            event.prevent_default();
            event.stop_propagation();
            give_up();
        }
    };
    view! {
        <input
            autocomplete="off"
            aria-invalid=move || problem.read().is_some().to_string()
            aria-describedby=binding.problem_id()
            node_ref=input
            on:input=on_input
            on:keydown=on_keydown
            on:blur=on_blur
        />
    }
}
