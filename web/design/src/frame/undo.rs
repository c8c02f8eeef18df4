//! Undo and redo, which act on the file in view.

use augury_author::draft::History;
use augury_stage::icons;
use leptos::{ev, prelude::*};

use crate::{form::IconButton, source::Source};

/// Which file the buttons and their keys act on. It is the tool's own, unless a tab shows another.
#[derive(Clone, Copy)]
pub struct UndoTarget {
    own: Source,
    guest: RwSignal<Option<Guest>>,
}

/// A tab's own file. The tool's file can still be edited beside it, such as by a balance.
#[derive(Clone)]
struct Guest {
    source: Source,
    /// The tool's text when the tab opened, or last changed its file. Undo goes back no further.
    own_text: String,
    own_changed_last: bool,
}

impl UndoTarget {
    pub(super) fn provide(own: Source) {
        provide_context(Self { own, guest: RwSignal::new(None) });
    }

    /// Makes `source` the file in view, for as long as the calling component lives.
    pub fn show(source: Source) {
        let Self { own, guest } = expect_context();
        Effect::new(move || {
            source.text.track();
            let own_text = own.text.get_untracked();
            guest.set(Some(Guest { source, own_text, own_changed_last: false }));
        });
        let note_change =
            move || guest.write().iter_mut().for_each(|it| it.own_changed_last = true);
        Effect::watch(move || own.text.track(), move |_, _, _| note_change(), false);
        on_cleanup(move || _ = guest.try_set(None));
    }

    fn of_undo(self) -> RwSignal<History> {
        match &*self.guest.read() {
            Some(guest) if guest.own_text == *self.own.text.read() => guest.source.history,
            _ => self.own.history,
        }
    }

    fn of_redo(self) -> RwSignal<History> {
        let own = self.own.history;
        match &*self.guest.read() {
            Some(guest) if !(guest.own_changed_last && own.read().can_redo()) => {
                guest.source.history
            }
            _ => own,
        }
    }
}

#[component]
pub(super) fn UndoButtons() -> impl IntoView {
    let target = expect_context::<UndoTarget>();
    let undo = move || target.of_undo().update(History::undo);
    let redo = move || target.of_redo().update(History::redo);
    // One history serves the forms, the map and the text, so the browser's own is bypassed.
    let listener = window_event_listener(ev::keydown, move |event| {
        let is_command = (event.ctrl_key() || event.meta_key()) && !event.alt_key();
        match event.key().to_lowercase().as_str() {
            "z" if is_command && !event.shift_key() => undo(),
            "z" | "y" if is_command => redo(),
            _ => return,
        }
        event.prevent_default();
    });
    on_cleanup(move || listener.remove());
    view! {
        <IconButton
            icon=icons::LuUndo2
            label="Undo"
            disabled=Signal::derive(move || !target.of_undo().read().can_undo())
            attr:data-repeatable=""
            on:click=move |_| undo()
        />
        <IconButton
            icon=icons::LuRedo2
            label="Redo"
            disabled=Signal::derive(move || !target.of_redo().read().can_redo())
            attr:data-repeatable=""
            on:click=move |_| redo()
        />
    }
}
