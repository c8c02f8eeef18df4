//! Where a fight is drawn: its map, or a hall laid out for a fight that has none.

use augury_sim::skirmish::{Side, SkirmishSetup, Space, Square};

use super::{
    art::{Ground, SQUARE},
    camera::Vec2,
};

#[derive(Clone, Debug, PartialEq)]
pub struct BoardLayout {
    pub ground: Ground,
    pub size: Vec2,
    /// The side of the smallest thing to point at: a square, or in a hall, a piece's surroundings.
    pub target_size: f64,
    /// Where each combatant starts, by id.
    pub starts: Vec<Space>,
}

impl BoardLayout {
    pub fn of(setup: &SkirmishSetup) -> Self {
        let Some(map) = setup.map() else { return Self::hall(setup) };
        let starts = setup.ids().zip(setup.combatants());
        Self {
            ground: Ground::from_rows(map.to_string().lines()),
            size: corner(Square::new(map.width(), map.height())),
            target_size: SQUARE,
            starts: starts
                .map(|(who, one)| Space { corner: one.start, size: setup.creature(who).size })
                .collect(),
        }
    }

    /// The sides face each other in centred ranks, with a free square around each piece.
    fn hall(setup: &SkirmishSetup) -> Self {
        let [heroes, monsters] =
            Side::BOTH.map(|side| setup.ids().filter(|who| setup.side(*who) == side).count());
        let most = heroes.max(monsters);
        let abreast = if most <= 6 { most.max(4) } else { (2 * most).isqrt().max(4) };
        let front = 2 * monsters.div_ceil(abreast) + 1;
        let (width, height) = (2 * abreast + 1, front + 2 * heroes.div_ceil(abreast) + 1);
        let place = |count: usize, index: usize, side| {
            let (rank, file) = (index / abreast, index % abreast);
            let in_rank = (count - rank * abreast).min(abreast);
            let y = if side == Side::Heroes { front + 1 + 2 * rank } else { front - 1 - 2 * rank };
            Square::new((abreast - in_rank + 1 + 2 * file) as u8, y as u8).into()
        };
        let starts = (0..heroes)
            .map(|index| place(heroes, index, Side::Heroes))
            .chain((0..monsters).map(|index| place(monsters, index, Side::Monsters)));
        let rows = (0..height).map(|y| if y == 0 { "#" } else { "." }.repeat(width));
        Self {
            ground: Ground::from_rows(rows),
            size: corner(Square::new(width as u8, height as u8)),
            target_size: 2.0 * SQUARE,
            starts: starts.collect(),
        }
    }

    pub fn square_at(&self, point: Vec2) -> Option<Square> {
        let is_near = |piece: &Vec2| {
            (0..2).all(|axis| (piece[axis] - point[axis]).abs() < self.target_size / 2.0)
        };
        let pieces = self.starts.iter().filter(|_| self.target_size > SQUARE);
        let point = pieces.map(|space| centre(*space)).find(is_near).unwrap_or(point);
        let inside = (0..2).all(|axis| (0.0..self.size[axis]).contains(&point[axis]));
        inside.then(|| Square::new((point[0] / SQUARE) as u8, (point[1] / SQUARE) as u8))
    }
}

pub fn corner(square: Square) -> Vec2 {
    [square.x, square.y].map(|squares| f64::from(squares) * SQUARE)
}

pub fn centre(space: impl Into<Space>) -> Vec2 {
    let space = space.into();
    corner(space.corner).map(|edge| edge + f64::from(space.size) * SQUARE / 2.0)
}

/// A CSS transform that carries the origin to `point`.
pub fn translate([x, y]: Vec2) -> String {
    format!("translate({x}px,{y}px)")
}

/// One SVG path of a tile on each square.
pub fn tiles(squares: impl IntoIterator<Item = Square>) -> String {
    let tile =
        |[x, y]: Vec2| format!("M{x} {y}m6 3h36q3 0 3 3v36q0 3-3 3h-36q-3 0-3-3v-36q0-3 3-3z");
    squares.into_iter().map(corner).map(tile).collect()
}
