//! Floor, walls and water. Each layer is one path, so a large map is no more elements than a small.

use std::fmt::Write;

use leptos::prelude::*;

use super::SQUARE;

/// A map in its file's letters: `#` is wall, `~` is water, and anything else stands on floor.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ground(Vec<Vec<char>>);

impl Ground {
    pub fn from_rows<Row: AsRef<str>>(rows: impl IntoIterator<Item = Row>) -> Self {
        Self(rows.into_iter().map(|row| row.as_ref().chars().collect()).collect())
    }

    fn squares(&self) -> impl Iterator<Item = Patch<'_>> {
        (0..).zip(&self.0).flat_map(move |(y, row)| {
            (0..).zip(row).map(move |(x, &letter)| Patch { ground: self, x, y, letter })
        })
    }

    /// One path with `drawing`'s relative strokes, begun at the corner of each square that has any.
    fn layer(&self, drawing: fn(&Patch) -> Option<&'static str>) -> String {
        self.squares().fold(String::new(), |mut path, patch| {
            if let Some(strokes) = drawing(&patch) {
                let (x, y) = (f64::from(patch.x) * SQUARE, f64::from(patch.y) * SQUARE);
                _ = write!(path, "M{x} {y}{strokes}");
            }
            path
        })
    }
}

/// A square among its neighbours.
struct Patch<'a> {
    ground: &'a Ground,
    x: i32,
    y: i32,
    letter: char,
}

impl Patch<'_> {
    fn beside(&self, dx: i32, dy: i32) -> Option<char> {
        let row = self.ground.0.get(usize::try_from(self.y + dy).ok()?)?;
        row.get(usize::try_from(self.x + dx).ok()?).copied()
    }

    /// Scatters wear and rubble the same way on every visit.
    fn grain(&self, kinds: u32) -> u32 {
        let mixed =
            (self.x * 7919 + self.y * 104_729 + 13).unsigned_abs().wrapping_mul(0x9e37_79b1);
        ((mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b) >> 16) % kinds
    }

    fn is_wall(&self) -> bool {
        self.letter == '#'
    }

    fn is_water(&self) -> bool {
        self.letter == '~'
    }

    fn is_floor(&self) -> bool {
        !self.is_wall() && !self.is_water()
    }

    fn shows_face(&self) -> bool {
        self.is_wall() && self.beside(0, 1) != Some('#')
    }

    fn has_torch(&self) -> bool {
        self.shows_face() && self.beside(0, 1).is_some() && (self.x + self.y) % 5 == 2
    }
}

const WHOLE: &str = "h48v48h-48z";
const FLAGSTONE: &str = "m4 1h40q3 0 3 3v40q0 3-3 3h-40q-3 0-3-3v-40q0-3 3-3z";
const CRACKS: [&str; 4] =
    ["m1 14l9 3 3 7m-3-7 7-3", "m34 47l-2-9 5-6m-5 6-7-2", "m47 12l-8 2-4-5", "m14 1l3 8-4 5"];
const RUBBLE: [&str; 2] =
    ["m9 36l4-2 3 3-4 2zm8 5l2-2 2 2-2 1z", "m35 9l4-1 2 3-4 2zm-5 6l2-1 1 2z"];
const MOSS: &str = "m1 47v-12q5-2 6 3 6-1 6 4 6 0 6 5z";
const RIPPLES: [&str; 2] =
    ["m8 16q4-4 8 0t8 0m0 16q4-4 8 0t8 0", "m22 14q4-4 8 0t8 0m-30 18q4-4 8 0t8 0"];

type Layer = (&'static str, fn(&Patch) -> Option<&'static str>);

/// From the bottom up.
const LAYERS: &[Layer] = &[
    ("grout", |_| Some(WHOLE)),
    ("floor", |p| (!p.is_wall()).then_some(FLAGSTONE)),
    ("floor-pale", |p| (p.is_floor() && p.grain(4) == 0).then_some(FLAGSTONE)),
    ("floor-worn", |p| (p.is_floor() && p.grain(4) == 1).then_some(FLAGSTONE)),
    ("floor-edge", |p| p.is_floor().then_some("m2.5 43v-38q0-2.5 2.5-2.5h38")),
    ("crack", |p| CRACKS.get(p.grain(17) as usize).copied().filter(|_| p.is_floor())),
    ("rubble", |p| RUBBLE.get(p.grain(19) as usize).copied().filter(|_| p.is_floor())),
    ("moss", |p| (p.is_floor() && p.grain(13) == 5).then_some(MOSS)),
    ("shore", |p| p.is_water().then_some("m4 4h40v40h-40z")),
    ("water", |p| p.is_water().then_some("m5 5h38v38h-38z")),
    ("water", |p| (p.is_water() && p.beside(1, 0) == Some('~')).then_some("m24 5h48v38h-48z")),
    ("water", |p| (p.is_water() && p.beside(0, 1) == Some('~')).then_some("m5 24h38v48h-38z")),
    ("water", |p| {
        let is_pool = p.is_water()
            && [(1, 0), (0, 1), (1, 1)].iter().all(|&(dx, dy)| p.beside(dx, dy) == Some('~'));
        is_pool.then_some("m24 24h48v48h-48z")
    }),
    ("ripple", |p| p.is_water().then(|| RIPPLES[p.grain(2) as usize])),
    ("shade", |p| (!p.is_wall() && p.beside(0, -1) == Some('#')).then_some("h48v9h-48z")),
    ("shade", |p| (!p.is_wall() && p.beside(-1, 0) == Some('#')).then_some("h5v48h-5z")),
    ("wall", |p| p.is_wall().then_some(WHOLE)),
    ("wall-cap", |p| {
        p.is_wall().then_some("m2 2h27v20h-27zm30 0h14v20h-14zm-30 23h14v21h-14zm17 0h27v21h-27z")
    }),
    ("wall-face", |p| p.shows_face().then_some("m0 28h48v20h-48z")),
    ("mortar", |p| p.shows_face().then_some("m0 38h48m-36-10v10m24-10v10m-12 0v10m-24 0h48")),
    ("wall-lip", |p| p.shows_face().then_some("m0 28h48")),
    ("glow", |p| p.has_torch().then_some("m24 0a36 36 0 1 0 .1 0z")),
    ("glow", |p| p.has_torch().then_some("m24 13a21 21 0 1 0 .1 0z")),
    ("sconce", |p| p.has_torch().then_some("m20 37h8l-3 8h-2z")),
    ("flame", |p| p.has_torch().then_some("m24 24q7 8 3 13h-6q-4-5 3-13z")),
];

/// For use inside an `<svg>`, with the first square's corner at the origin.
#[component]
pub fn Terrain(#[prop(into)] ground: Signal<Ground>) -> impl IntoView {
    let layers = LAYERS.iter().map(|&(class, drawing)| {
        view! { <path class=class d=move || ground.read().layer(drawing) /> }
    });
    view! { <g class="terrain">{layers.collect_view()}</g> }
}
