//! Keeps a double click, a double tap or a held key from acting twice.
//!
//! A page calls [`guard`] once, and its controls need no code. A press *echoes* the one before if
//! it comes in the same place within half a second. An echo never reaches a button or a link, whose
//! meaning the first press may have changed, nor any other control that has just come under the
//! pointer. Fields, boards and plain text take their own double clicks as usual.
//!
//! A button that is meant to be pressed again and again says so:
//!
//! ```html
//! <button data-repeatable>Attack</button>
//! ```
//!
//! It takes every press for as long as it stays the same element. Whatever then takes its place
//! waits a whole second, since the player is not looking.
//!
//! Separate key presses are never ignored, and a held Enter counts once.

use std::cell::RefCell;

use leptos::prelude::window;
use wasm_bindgen::{JsCast, convert::FromWasmAbi, prelude::Closure};
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

const ECHO_MILLIS: f64 = 500.0;
const RHYTHM_MILLIS: f64 = 1000.0;
/// How many pixels a mouse, and a finger, may stray and still be in the same place.
const MOUSE_SLOP: f64 = 10.0;
const FINGER_SLOP: f64 = 30.0;

const CONTROLS: &str = "button, a, summary, label, input, select, textarea, dialog, \
    [role=button], [tabindex], [contenteditable]";
const BUTTONS: &str = "button, a, summary, [role=button]";

thread_local!(static PRESSES: RefCell<Presses> = RefCell::default());

#[derive(Default)]
struct Presses {
    /// The latest press that counted, as of its release.
    last: Option<Press>,
    /// The press under way, if it counts.
    held: Option<Press>,
    /// Whether the latest press echoes `last`.
    is_echo: bool,
    is_ignored: bool,
    is_touch: bool,
}

struct Press {
    control: Option<Element>,
    millis: f64,
    pixel: [f64; 2],
}

impl Press {
    fn new(control: Option<Element>, event: &PointerEvent) -> Self {
        let pixel = [event.client_x(), event.client_y()].map(f64::from);
        Self { control, millis: event.time_stamp(), pixel }
    }

    fn is_on(&self, selector: &str) -> bool {
        self.control.as_ref().is_some_and(|control| control.matches(selector) == Ok(true))
    }

    fn is_repeatable(&self) -> bool {
        self.is_on("[data-repeatable]")
    }

    fn echoes(&self, last: &Self, slop: f64) -> bool {
        let pause = if last.is_repeatable() { RHYTHM_MILLIS } else { ECHO_MILLIS };
        let strayed = (self.pixel[0] - last.pixel[0]).hypot(self.pixel[1] - last.pixel[1]);
        self.millis - last.millis < pause && strayed <= slop
    }

    fn may_echo(&self, last: &Self) -> bool {
        let takes_repeats = self.is_repeatable() || !self.is_on(BUTTONS);
        self.control.is_none() || self.control == last.control && takes_repeats
    }
}

impl Presses {
    fn begin(&mut self, event: &PointerEvent) {
        let press = Press::new(closest(event, CONTROLS), event);
        self.is_touch = event.pointer_type() != "mouse";
        let slop = if self.is_touch { FINGER_SLOP } else { MOUSE_SLOP };
        let is_plain = event.is_primary() && event.button() == 0;
        let echoed = self.last.as_ref().filter(|last| is_plain && press.echoes(last, slop));
        self.is_echo = echoed.is_some();
        self.is_ignored = echoed.is_some_and(|last| !press.may_echo(last));
        self.held = (is_plain && !self.is_ignored).then_some(press);
    }

    /// An ignored press does not prolong the wait, so a player who insists gets through.
    fn end(&mut self, event: &PointerEvent) {
        if let Some(held) = self.held.take() {
            self.last = Some(Press::new(held.control, event));
        }
    }
}

/// Guards the whole page, for as long as it lives.
pub fn guard() {
    intercept("pointerdown", |event: &PointerEvent, presses| {
        presses.begin(event);
        presses.is_ignored
    });
    intercept("pointerup", |event: &PointerEvent, presses| {
        presses.end(event);
        presses.is_ignored
    });
    for kind in ["mousedown", "mouseup", "click", "dblclick"] {
        // A click made by a key or a screen reader has a count of 0.
        intercept(kind, |event: &MouseEvent, presses| presses.is_ignored && event.detail() > 0);
    }
    intercept("keydown", |event: &KeyboardEvent, presses| {
        presses.last = None;
        presses.is_echo = false;
        event.repeat()
            && event.key() == "Enter"
            && closest(event, "textarea, [contenteditable], yaml-editor").is_none()
    });
}

/// Whether the press being handled echoes the one before. A board asks this, since only it knows
/// whether its square still means the same.
pub fn is_echo() -> bool {
    PRESSES.with_borrow(|presses| presses.is_echo)
}

/// Whether the latest press was a finger's or a pen's, so that a hint can say "tap".
pub fn is_touch() -> bool {
    PRESSES.with_borrow(|presses| presses.is_touch)
}

/// Where in the window the latest press was, unless a key has been pressed since.
pub(crate) fn last_press() -> Option<[f64; 2]> {
    PRESSES.with_borrow(|presses| presses.last.as_ref().map(|press| press.pixel))
}

/// Sees each event of a kind before anything in the page does, and drops those that `drops`.
fn intercept<E>(kind: &str, drops: fn(&E, &mut Presses) -> bool)
where
    E: FromWasmAbi + AsRef<Event> + 'static,
{
    let listener = Closure::<dyn Fn(E)>::new(move |event: E| {
        if PRESSES.with_borrow_mut(|presses| drops(&event, presses)) {
            event.as_ref().prevent_default();
            event.as_ref().stop_immediate_propagation();
        }
    });
    let listener = listener.into_js_value();
    _ = window().add_event_listener_with_callback_and_bool(kind, listener.unchecked_ref(), true);
}

fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}
