//! Asks before something that cannot be undone.
//!
//! The question opens in the half of the window that the pointer is not in, so no run of presses in
//! one place can answer it. The focus starts on Cancel, and Escape or a press outside also cancels.
//!
//! Most callers want a [`ConfirmButton`], which takes further fixed attributes as `attr:`.
//!
//! ```ignore
//! <ConfirmButton
//!     class="button danger"
//!     question="Delete this run?"
//!     detail="Its timeline goes with it."
//!     answer="Delete"
//!     on_confirm=move || delete(run)
//!     barred=session.barred(command)
//! >
//!     "Delete run"
//! </ConfirmButton>
//! ```
//!
//! Where something else raises the question, place a [`ConfirmDialog`] and set its `open` signal.

use leptos::{html, portal::Portal, prelude::*};
use web_sys::{Element, MouseEvent};

use crate::gesture;

/// A button that acts once its question has been answered.
#[component]
pub fn ConfirmButton(
    #[prop(default = "button")] class: &'static str,
    #[prop(into)] question: Signal<String>,
    /// What would be lost.
    #[prop(into)]
    detail: Signal<String>,
    /// The label of the button that goes ahead: a verb, never "OK".
    #[prop(into)]
    answer: Signal<String>,
    #[prop(into)] on_confirm: Callback<()>,
    /// While this holds there is nothing to lose, and the button acts at once.
    #[prop(optional, into)]
    harmless: Signal<bool>,
    /// Its `aria-disabled`. As an `attr:`, a signal would be read after its view had been rebuilt.
    #[prop(optional, into)]
    barred: Signal<Option<&'static str>>,
    children: Children,
) -> impl IntoView {
    let open = RwSignal::new(false);
    let press = move |_| {
        if barred.get().is_some() {
            return;
        }
        if harmless.get() { on_confirm.run(()) } else { open.set(true) }
    };
    view! {
        <button type="button" class=class aria-disabled=barred on:click=press>
            {children()}
            <ConfirmDialog open question detail answer on_confirm />
        </button>
    }
}

/// Shows its question while `open` is set, and clears `open` on any answer.
#[component]
pub fn ConfirmDialog(
    open: RwSignal<bool>,
    #[prop(into)] question: Signal<String>,
    #[prop(into)] detail: Signal<String>,
    #[prop(into)] answer: Signal<String>,
    #[prop(into)] on_confirm: Callback<()>,
) -> impl IntoView {
    // A portal, so that the dialog takes no style and sends no event to what surrounds the asker.
    view! {
        <Show when=move || open.get()>
            <Portal>
                <Question open question detail answer on_confirm />
            </Portal>
        </Show>
    }
}

#[component]
fn Question(
    open: RwSignal<bool>,
    question: Signal<String>,
    detail: Signal<String>,
    answer: Signal<String>,
    on_confirm: Callback<()>,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move |_| _ = dialog.get().map(|dialog| dialog.show_modal()));
    // Closing, unlike removing, hands the focus back.
    let close = move || {
        if let Some(dialog) = dialog.get_untracked() {
            dialog.close();
        }
        open.set(false);
    };
    let press_backdrop = move |event: MouseEvent| {
        if event_target::<Element>(&event).tag_name() == "DIALOG" {
            close();
        }
    };
    view! {
        <dialog
            class="confirm"
            class:low=was_asked_high()
            role="alertdialog"
            aria-labelledby="confirm-question"
            aria-describedby="confirm-detail"
            node_ref=dialog
            on:close=move |_| _ = open.try_set(false)
            on:click=press_backdrop
            on:pointerdown=|event| event.stop_propagation()
            on:keydown=|event| event.stop_propagation()
        >
            <div class="panel">
                <h2 id="confirm-question">{question}</h2>
                <p id="confirm-detail">{detail}</p>
                <div class="row">
                    <button class="button" on:click=move |_| close()>"Cancel"</button>
                    <button class="button danger" on:click=move |_| { close(); on_confirm.run(()) }>{answer}</button>
                </div>
            </div>
        </dialog>
    }
}

fn was_asked_high() -> bool {
    let height = window().inner_height().ok().and_then(|height| height.as_f64());
    gesture::last_press().zip(height).is_some_and(|([_, y], height)| y < height / 2.0)
}
