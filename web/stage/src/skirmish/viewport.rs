//! A frame around the board, which pans, zooms and says where the player is pointing.

use leptos::{ev, html::Div, prelude::*};
use web_sys::{MouseEvent, PointerEvent, WheelEvent};

use super::camera::{Camera, Vec2};

/// A press that wanders fewer pixels than this is still a click.
const SLOP: f64 = 8.0;

/// Its points are in the board's own units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointing {
    Hover(Vec2),
    Click(Vec2),
    Tap(Vec2),
    /// The mouse has left the frame.
    Leave,
}

/// The pointers that are down, and how far they have gone.
#[derive(Default)]
struct Presses {
    at: Vec<(i32, Vec2)>,
    travelled: f64,
}

impl Presses {
    fn begin(&mut self, pointer: i32, pixel: Vec2) {
        self.travelled = if self.at.is_empty() { 0.0 } else { SLOP };
        self.at.push((pointer, pixel));
    }

    /// Drags with one pointer and pinches with two.
    fn slide(&mut self, pointer: i32, to: Vec2, camera: &mut Camera) {
        let other = self.at.iter().find(|(id, _)| *id != pointer).map(|(_, pixel)| *pixel);
        let Some((_, held)) = self.at.iter_mut().find(|(id, _)| *id == pointer) else { return };
        let from = std::mem::replace(held, to);
        self.travelled += gap(from, to);
        match other {
            Some(other) => camera.zoom(gap(to, other) / gap(from, other).max(1.0), other),
            None if self.travelled >= SLOP => camera.drag([to[0] - from[0], to[1] - from[1]]),
            None => {}
        }
    }

    /// Whether the press was a click.
    fn end(&mut self, pointer: i32) -> bool {
        self.at.extract_if(.., |(id, _)| *id == pointer).count() > 0 && self.travelled < SLOP
    }
}

fn gap(a: Vec2, b: Vec2) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

#[component]
pub fn Viewport(
    /// In the board's own units, as is `focus`.
    size: Vec2,
    camera: RwSignal<Camera>,
    /// Brought into view whenever it notifies.
    focus: Signal<Option<Vec2>>,
    on_point: Callback<Pointing>,
    frame: NodeRef<Div>,
    children: Children,
) -> impl IntoView {
    let presses = StoredValue::new(Presses::default());
    let dragging = RwSignal::new(false);

    let measure = move || {
        let Some(element) = frame.try_get_untracked().flatten() else { return };
        let measured = [element.client_width(), element.client_height()].map(f64::from);
        if measured != camera.get_untracked().frame() {
            camera.write().resize(measured);
        }
    };
    let resized = window_event_listener(ev::resize, move |_| measure());
    on_cleanup(move || resized.remove());
    Effect::new(move || {
        frame.track();
        if let Some(point) = focus.get() {
            camera.write().follow(point);
        }
        measure();
    });

    let pixel = move |event: &MouseEvent| {
        let corner = frame.get_untracked().map(|frame| frame.get_bounding_client_rect());
        let (left, top) = corner.map_or((0.0, 0.0), |corner| (corner.left(), corner.top()));
        [f64::from(event.client_x()) - left, f64::from(event.client_y()) - top]
    };
    let point = move |event: &PointerEvent| camera.get_untracked().under(pixel(event));
    let is_touch = |event: &PointerEvent| event.pointer_type() == "touch";
    let press = move |event: PointerEvent| {
        if event.button() == 0 {
            presses.write_value().begin(event.pointer_id(), pixel(&event));
        }
    };
    let slide = move |event: PointerEvent| {
        if !presses.read_value().at.is_empty() {
            dragging.set(true);
            presses.write_value().slide(event.pointer_id(), pixel(&event), &mut camera.write());
        } else if !is_touch(&event) {
            on_point.run(Pointing::Hover(point(&event)));
        }
    };
    let lift = move |event: &PointerEvent| {
        dragging.set(false);
        presses.write_value().end(event.pointer_id())
    };
    let release = move |event: PointerEvent| {
        if lift(&event) {
            let pointing = if is_touch(&event) { Pointing::Tap } else { Pointing::Click };
            on_point.run(pointing(point(&event)));
        }
    };
    let leave = move |event: PointerEvent| {
        lift(&event);
        if !is_touch(&event) {
            on_point.run(Pointing::Leave);
        }
    };
    // A plain wheel is left to scroll the page. A trackpad's pinch comes with Ctrl.
    let wheel = move |event: WheelEvent| {
        if event.ctrl_key() {
            event.prevent_default();
            camera.write().zoom((-event.delta_y() / 300.0).exp(), pixel(&event));
        }
    };

    view! {
        <div
            class="viewport"
            class:dragging=dragging
            node_ref=frame
            role="group"
            aria-label="Board"
            tabindex="0"
            style=("--shape", format!("{} / {}", size[0], size[1]))
            on:pointerdown=press
            on:pointermove=slide
            on:pointerup=release
            on:pointerleave=leave
            on:wheel=wheel
        >
            <svg
                class="board"
                aria-hidden="true"
                width=size[0]
                height=size[1]
                style:transform=move || camera.read().transform()
            >
                {children()}
            </svg>
        </div>
    }
}
