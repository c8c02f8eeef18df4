//! The map as a canvas: paint it and drag its tokens, by pointer or by keyboard.

use augury_author::draft::{
    grid::{FLOOR, Grid, ROUGH, Spot, WALL},
    roster::Member,
};
use augury_sim::skirmish::Map;
use augury_stage::skirmish::art::{Ground, SQUARE, Terrain, Token};
use leptos::{ev, prelude::*, svg};

use super::entry::portrait;
use crate::source::Source;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Brush {
    Move,
    Ground(char),
    Token(char),
}

/// What the pointer or the keyboard is doing to the map.
#[derive(Clone, Copy)]
struct Hand {
    source: Source,
    grid: Memo<Grid>,
    brush: RwSignal<Brush>,
    at: RwSignal<Spot>,
    /// Where the token being carried came from.
    carrying: RwSignal<Option<Spot>>,
    is_painting: StoredValue<bool>,
}

impl Hand {
    /// Any brush but the eraser picks up the token that it lands on.
    fn press(self) {
        let (at, brush) = (self.at.get(), self.brush.get());
        match (self.carrying.get(), brush) {
            (Some(_), _) => self.put_down(),
            (_, Brush::Ground(FLOOR)) => self.begin_stroke(),
            _ if self.grid.read().has_token(at) => self.carrying.set(Some(at)),
            (_, Brush::Ground(_)) => self.begin_stroke(),
            (_, Brush::Token(token)) => self.change(|grid| grid.put(at, token)),
            (_, Brush::Move) => {}
        }
    }

    fn go(self, to: Spot) {
        let from = self.at.get();
        if from != to {
            self.at.set(to);
            self.paint(from);
        }
    }

    /// A token released where it was picked up stays in hand, so that two taps also move it.
    fn release(self) {
        if self.carrying.get().is_some_and(|from| from != self.at.get()) {
            self.put_down();
        }
        self.is_painting.set_value(false);
        self.source.end_gesture();
    }

    /// The browser has taken the pointer, to scroll.
    fn let_go(self) {
        self.carrying.set(None);
        self.release();
    }

    fn put_down(self) {
        if let Some(from) = self.carrying.get() {
            self.change(|grid| grid.move_token(from, self.at.get()));
            self.carrying.set(None);
        }
    }

    fn begin_stroke(self) {
        self.is_painting.set_value(true);
        self.paint(self.at.get());
    }

    fn paint(self, from: Spot) {
        if let (true, Brush::Ground(mark)) = (self.is_painting.get_value(), self.brush.get()) {
            self.change(|grid| grid.paint(from, self.at.get(), mark));
        }
    }

    fn change(self, change: impl FnOnce(&mut Grid)) {
        self.source.edit_in("stroke", |file| Grid::edit(file, change));
    }

    fn on_key(self, event: &ev::KeyboardEvent) {
        let ((x, y), (width, height)) = (self.at.get(), self.grid.read().size());
        match event.key().as_str() {
            "ArrowLeft" => self.go((x.saturating_sub(1), y)),
            "ArrowRight" => self.go(((x + 1).min(width.saturating_sub(1)), y)),
            "ArrowUp" => self.go((x, y.saturating_sub(1))),
            "ArrowDown" => self.go((x, (y + 1).min(height.saturating_sub(1)))),
            "Escape" => self.carrying.set(None),
            " " | "Enter" => {
                self.press();
                self.release();
            }
            _ => return,
        }
        event.prevent_default();
    }
}

fn offset((x, y): Spot) -> String {
    format!("translate({} {})", x as f64 * SQUARE, y as f64 * SQUARE)
}

#[component]
pub(super) fn MapCanvas(
    grid: Memo<Grid>,
    members: Memo<Vec<Member>>,
    brush: RwSignal<Brush>,
) -> impl IntoView {
    let (at, carrying, is_painting) = Default::default();
    let hand = Hand { source: Source::expect(), grid, brush, at, carrying, is_painting };
    let size = Memo::new(move |_| grid.read().size());
    let canvas = NodeRef::<svg::Svg>::new();
    let aim = move |event: &ev::PointerEvent| {
        let Some(bounds) = canvas.get().map(|svg| svg.get_bounding_client_rect()) else { return };
        let square = |offset: f64, length: f64, squares: usize| {
            ((offset / length * squares as f64) as usize).min(squares.saturating_sub(1))
        };
        let x = square(f64::from(event.client_x()) - bounds.left(), bounds.width(), size.get().0);
        let y = square(f64::from(event.client_y()) - bounds.top(), bounds.height(), size.get().1);
        hand.go((x, y));
    };
    let on_down = move |event: ev::PointerEvent| {
        if let (Some(canvas), 0) = (canvas.get(), event.button()) {
            let _ = canvas.set_pointer_capture(event.pointer_id());
            aim(&event);
            hand.press();
        }
    };
    let owner = move |mark: char| members.read().iter().find(|m| m.token == Some(mark)).cloned();
    let tokens = Memo::new(move |_| -> Vec<_> {
        let grid = grid.read();
        let tokens = grid.squares().filter(|(spot, _)| grid.has_token(*spot));
        tokens
            .map(|(spot, mark)| (spot, mark, owner(mark).map(|m| (portrait(&m), m.size))))
            .collect()
    });
    let ground = Memo::new(move |_| -> Vec<String> {
        let bare = |mark| if [WALL, ROUGH].contains(&mark) { mark } else { FLOOR };
        grid.read().rows().map(|row| row.chars().map(bare).collect()).collect()
    });
    let describe = move || {
        let (x, y) = at.get();
        let what = match grid.read().at((x, y)).unwrap_or(WALL) {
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
                    on:pointermove=move |event| aim(&event)
                    on:pointerup=move |_| hand.release()
                    on:pointercancel=move |_| hand.let_go()
                    on:keydown=move |event| hand.on_key(&event)
                >
                    <Terrain ground=Signal::derive(move || Ground::from_rows(ground.read().iter())) />
                    <For
                        each=move || tokens.get()
                        key=|(spot, mark, look)| (*spot, *mark, look.map(|((portrait, hero), size)| (portrait.name, hero, size)))
                        children=move |(spot, mark, look)| {
                            let is_carried = move || carrying.get() == Some(spot);
                            let face = match look {
                                Some(((portrait, hero), size)) => {
                                    view! { <g transform=format!("scale({size})")><Token portrait hero /></g> }.into_any()
                                }
                                None => view! { <text class="map-stray" x="24" y="34">{mark}</text> }.into_any(),
                            };
                            view! {
                                <g
                                    class="map-token"
                                    class:carried=is_carried
                                    transform=move || offset(if is_carried() { at.get() } else { spot })
                                >
                                    {face}
                                </g>
                            }
                        }
                    />
                    <rect class="map-cursor" width=SQUARE height=SQUARE rx="6" transform=move || offset(at.get()) />
                </svg>
            </div>
            <p class="visually-hidden" aria-live="polite">{describe}</p>
        </Show>
    }
}
