//! The map as a canvas: paint it and drag its tokens, by pointer or by keyboard.

use augury_author::draft::{
    grid::{Cell, FLOOR, ROUGH, WALL},
    roster::Member,
};
use augury_sim::skirmish::Map;
use augury_stage::skirmish::art::{Ground, SQUARE, Terrain, Token};
use leptos::{ev, prelude::*, svg};

use super::{
    entry::portrait,
    map_input::{Brush, MapInput},
};

fn offset((x, y): Cell) -> String {
    format!("translate({} {})", x as f64 * SQUARE, y as f64 * SQUARE)
}

#[component]
pub(super) fn MapCanvas(input: MapInput, members: Memo<Vec<Member>>) -> impl IntoView {
    let MapInput { grid, brush, cursor, .. } = input;
    let size = Memo::new(move |_| grid.read().size());
    let canvas = NodeRef::<svg::Svg>::new();
    let aim = move |event: &ev::PointerEvent| {
        let Some(bounds) = canvas.get().map(|svg| svg.get_bounding_client_rect()) else { return };
        let square = |offset: f64, length: f64, squares: usize| {
            ((offset / length * squares as f64) as usize).min(squares.saturating_sub(1))
        };
        let x = square(f64::from(event.client_x()) - bounds.left(), bounds.width(), size.get().0);
        let y = square(f64::from(event.client_y()) - bounds.top(), bounds.height(), size.get().1);
        input.go((x, y));
    };
    let on_down = move |event: ev::PointerEvent| {
        if let (Some(canvas), 0) = (canvas.get(), event.button()) {
            let _ = canvas.set_pointer_capture(event.pointer_id());
            aim(&event);
            input.press();
        }
    };
    // `touch-action` cannot keep a drag from scrolling, since it has no effect on parts of an SVG.
    let on_touch = move |event: ev::TouchEvent| {
        if input.is_on_held_token() && event.cancelable() {
            event.prevent_default();
        }
    };
    let owner = move |mark: char| members.read().iter().find(|m| m.token == Some(mark)).cloned();
    let tokens = Memo::new(move |_| -> Vec<_> {
        grid.read()
            .tokens()
            .map(|(corner, mark)| (corner, mark, owner(mark).map(|m| (portrait(&m), m.size))))
            .collect()
    });
    let ground = Memo::new(move |_| -> Vec<String> {
        let bare = |mark| if [WALL, ROUGH].contains(&mark) { mark } else { FLOOR };
        grid.read().rows().map(|row| row.chars().map(bare).collect()).collect()
    });
    let describe = move || {
        let ((x, y), grid) = (cursor.get(), grid.read());
        let token = grid.token_over((x, y)).map(|(_, token)| token);
        let what = match token.or(grid.at((x, y))).unwrap_or(WALL) {
            FLOOR => "floor".into(),
            WALL => "wall".into(),
            ROUGH => "rough ground".into(),
            mark => owner(mark).map_or_else(|| format!("unknown token {mark}"), |m| m.name),
        };
        format!("Column {}, row {}: {what}", x + 1, y + 1)
    };
    view! {
        <Show when=move || (1..=Map::MAX_SIDE).contains(&size.get().0.max(size.get().1))>
            <div class="map-frame">
                <svg
                    class="map-canvas"
                    class:painting=move || brush.get() != Brush::Move
                    style=("--columns", move || size.get().0.to_string())
                    viewBox=move || format!("0 0 {} {}", size.get().0 as f64 * SQUARE, size.get().1 as f64 * SQUARE)
                    role="application"
                    aria-label="Map. Arrow keys move the cursor, and Space paints, picks up or puts down."
                    tabindex="0"
                    node_ref=canvas
                    on:pointerdown=on_down
                    on:touchstart=on_touch
                    on:pointermove=move |event| aim(&event)
                    on:pointerup=move |_| input.release()
                    on:pointercancel=move |_| input.cancel()
                    on:keydown=move |event| input.on_key(&event)
                >
                    <Terrain ground=Signal::derive(move || Ground::from_rows(ground.read().iter())) />
                    <For
                        each=move || tokens.get()
                        key=|(corner, mark, look)| (*corner, *mark, look.map(|((portrait, hero), size)| (portrait.name, hero, size)))
                        children=move |(corner, mark, look)| {
                            let destination = Memo::new(move |_| input.destination(corner));
                            let face = match look {
                                Some(((portrait, hero), size)) => {
                                    view! { <g transform=format!("scale({size})")><Token portrait hero /></g> }.into_any()
                                }
                                None => view! { <text class="map-stray" x="24" y="34">{mark}</text> }.into_any(),
                            };
                            view! {
                                <g
                                    class="map-token"
                                    class:carried=move || destination.get().is_some()
                                    transform=move || offset(destination.get().unwrap_or(corner))
                                >
                                    {face}
                                </g>
                            }
                        }
                    />
                    <rect class="map-cursor" width=SQUARE height=SQUARE rx="6" transform=move || offset(cursor.get()) />
                </svg>
            </div>
            <p class="visually-hidden" aria-live="polite">{describe}</p>
        </Show>
    }
}
