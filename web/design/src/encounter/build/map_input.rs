//! What the pointer and the keyboard do to the map: paint it, and pick up and put down tokens.

use augury_author::draft::grid::{Cell, FLOOR, Grid, Notice};
use leptos::{ev, prelude::*};

use crate::source::Source;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Brush {
    #[default]
    Move,
    Ground(char),
    Token(char),
}

/// A token that has been picked up.
#[derive(Clone, Copy)]
struct Held {
    corner: Cell,
    /// The square of it that was pressed.
    grip: Cell,
}

/// What the button or the finger that is down is doing.
#[derive(Clone, Copy)]
enum Press {
    Painting(char),
    PickingUp,
    PuttingDown,
}

#[derive(Clone, Copy)]
pub(super) struct MapInput {
    source: Source,
    pub grid: Memo<Grid>,
    pub brush: RwSignal<Brush>,
    pub cursor: RwSignal<Cell>,
    held: RwSignal<Option<Held>>,
    press: StoredValue<Option<Press>>,
    /// With the text that it is about.
    notice: RwSignal<Option<(Notice, String)>>,
}

impl MapInput {
    pub fn new(source: Source) -> Self {
        let grid = Memo::new(move |_| source.read(Grid::of).unwrap_or_default());
        let (brush, cursor, held, press, notice) = Default::default();
        Self { source, grid, brush, cursor, held, press, notice }
    }

    /// What the latest edit had to say, until the file changes again.
    pub fn notice(self) -> Option<Notice> {
        let (notice, text) = self.notice.get()?;
        (text == *self.source.text.read()).then_some(notice)
    }

    /// Where the token at `corner` is being taken, if it is the one held.
    pub fn destination(self, corner: Cell) -> Option<Cell> {
        let held = self.held.get().filter(|held| held.corner == corner)?;
        Some(self.grid.read().dragged(corner, held.grip, self.cursor.get()))
    }

    pub fn is_on_held_token(self) -> bool {
        let under = self.grid.read().token_over(self.cursor.get());
        self.held.get().zip(under).is_some_and(|(held, (corner, _))| held.corner == corner)
    }

    /// Any brush but the eraser picks up the token that it lands on.
    pub fn press(self) {
        let (at, brush) = (self.cursor.get(), self.brush.get());
        let token = self.grid.read().token_over(at).filter(|_| brush != Brush::Ground(FLOOR));
        match (token, brush) {
            _ if self.held.get().is_some() => self.press.set_value(Some(Press::PuttingDown)),
            (Some((corner, _)), _) => {
                self.held.set(Some(Held { corner, grip: at }));
                self.press.set_value(Some(Press::PickingUp));
            }
            (_, Brush::Ground(mark)) => {
                self.press.set_value(Some(Press::Painting(mark)));
                self.paint_from(at);
            }
            (_, Brush::Token(token)) => self.change(|grid| grid.add_token(token, at)),
            (_, Brush::Move) => {}
        }
    }

    pub fn go(self, to: Cell) {
        let from = self.cursor.get();
        if from != to {
            self.cursor.set(to);
            self.paint_from(from);
        }
    }

    /// A token released where it was picked up stays held, so that two taps also move it.
    pub fn release(self) {
        match (self.press.get_value(), self.held.get()) {
            (Some(Press::PickingUp), Some(held)) if held.grip == self.cursor.get() => {}
            (Some(_), Some(Held { corner, .. })) => {
                let to = self.destination(corner).unwrap_or(corner);
                self.held.set(None);
                self.change(|grid| grid.move_token(corner, to));
            }
            _ => {}
        }
        self.end_press();
    }

    /// The browser has taken the pointer, to scroll. A held token waits for the next tap.
    pub fn cancel(self) {
        if let Some(held) = self.held.get() {
            self.cursor.set(held.grip);
        }
        self.end_press();
    }

    pub fn resize(self, width: usize, height: usize) {
        self.held.set(None);
        self.change(|grid| grid.resize(width, height));
        self.end_press();
    }

    pub fn on_key(self, event: &ev::KeyboardEvent) {
        let ((x, y), (width, height)) = (self.cursor.get(), self.grid.read().size());
        match event.key().as_str() {
            "ArrowLeft" => self.go((x.saturating_sub(1), y)),
            "ArrowRight" => self.go(((x + 1).min(width.saturating_sub(1)), y)),
            "ArrowUp" => self.go((x, y.saturating_sub(1))),
            "ArrowDown" => self.go((x, (y + 1).min(height.saturating_sub(1)))),
            "Escape" => self.held.set(None),
            " " | "Enter" => {
                self.press();
                self.release();
            }
            _ => return,
        }
        event.prevent_default();
    }

    fn end_press(self) {
        self.press.set_value(None);
        self.source.end_gesture();
    }

    fn paint_from(self, from: Cell) {
        if let Some(Press::Painting(mark)) = self.press.get_value() {
            self.change(|grid| {
                grid.paint(from, self.cursor.get(), mark);
                None
            });
        }
    }

    fn change(self, change: impl FnOnce(&mut Grid) -> Option<Notice>) {
        let mut notice = None;
        self.source.edit_in("stroke", |file| notice = Grid::edit(file, change).flatten());
        self.notice.set(notice.map(|notice| (notice, self.source.text.get())));
    }
}
