//! A frame around the board, which pans, zooms and says where the player is pointing.

use leptos::{ev, html::Div, prelude::*};
use web_sys::{MouseEvent, PointerEvent, WheelEvent};

use super::camera::{Camera, Vec2};
use crate::{Icon, browser::on_shortcut, icons};

/// A press that wanders fewer pixels than this is still a click.
const SLOP: f64 = 8.0;
/// The pixels that a finger needs.
const FINGER: f64 = 44.0;
const ZOOM_STEP: f64 = 1.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointing {
    Hover,
    Click,
    /// A finger cannot hover, so a first tap previews and a second confirms.
    Tap,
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
    /// In the board's own units, as are `focus` and the points given to `on_point`.
    size: Vec2,
    /// The side of the smallest thing to point at.
    target_size: f64,
    /// Kept in view whenever it changes.
    focus: Memo<Option<Vec2>>,
    on_point: Callback<(Vec2, Pointing)>,
    frame: NodeRef<Div>,
    children: Children,
) -> impl IntoView {
    let smallest = FINGER / target_size;
    let camera = RwSignal::new(Camera::new(size, size, smallest));
    let presses = StoredValue::new(Presses::default());
    let dragging = RwSignal::new(false);

    let measure = move || {
        let Some(element) = frame.try_get_untracked().flatten() else { return };
        let measured = [element.client_width(), element.client_height()].map(f64::from);
        if measured != camera.get_untracked().frame() {
            let mut fitted = Camera::new(size, measured, smallest);
            fitted.look_at(focus.get_untracked().unwrap_or(size.map(|side| side / 2.0)));
            camera.set(fitted);
        }
    };
    let resized = window_event_listener(ev::resize, move |_| measure());
    on_cleanup(move || resized.remove());
    Effect::new(move || {
        frame.track();
        measure();
        if let Some(point) = focus.get() {
            camera.write().follow(point);
        }
    });

    let pixel = move |event: &MouseEvent| {
        let corner = frame.get_untracked().map(|frame| frame.get_bounding_client_rect());
        let (left, top) = corner.map_or((0.0, 0.0), |corner| (corner.left(), corner.top()));
        [f64::from(event.client_x()) - left, f64::from(event.client_y()) - top]
    };
    let point = move |event: &PointerEvent, pointing| {
        on_point.run((camera.get_untracked().under(pixel(event)), pointing));
    };
    let press = move |event: PointerEvent| {
        if event.button() == 0 {
            presses.write_value().begin(event.pointer_id(), pixel(&event));
        }
    };
    let slide = move |event: PointerEvent| {
        if presses.read_value().at.is_empty() {
            return point(&event, Pointing::Hover);
        }
        dragging.set(true);
        presses.write_value().slide(event.pointer_id(), pixel(&event), &mut camera.write());
    };
    let lift = move |event: &PointerEvent| {
        dragging.set(false);
        presses.write_value().end(event.pointer_id())
    };
    let release = move |event: PointerEvent| {
        if lift(&event) {
            let touched = event.pointer_type() == "touch";
            point(&event, if touched { Pointing::Tap } else { Pointing::Click });
        }
    };
    // A plain wheel is left to scroll the page. A trackpad's pinch comes with Ctrl.
    let wheel = move |event: WheelEvent| {
        if event.ctrl_key() {
            event.prevent_default();
            camera.write().zoom((-event.delta_y() / 300.0).exp(), pixel(&event));
        }
    };
    let zoom = move |factor| camera.write().zoom_on_centre(factor);
    on_shortcut(move |key| {
        match key {
            "+" | "=" => zoom(ZOOM_STEP),
            "-" => zoom(1.0 / ZOOM_STEP),
            _ => return false,
        }
        true
    });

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
            on:pointerleave=move |event| _ = lift(&event)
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
        <div class="zoom" hidden=move || camera.read().needs_no_zoom()>
            <button class="button" aria-label="Zoom out" data-repeatable on:click=move |_| zoom(1.0 / ZOOM_STEP)>
                <Icon icon=icons::LuZoomOut />
            </button>
            <button class="button" aria-label="Zoom in" data-repeatable on:click=move |_| zoom(ZOOM_STEP)>
                <Icon icon=icons::LuZoomIn />
            </button>
        </div>
    }
}
