//! A map as the rules search it. Sight lines and path lengths are worked out when first asked for,
//! and kept for every later fight on every thread.

use std::sync::OnceLock;

use super::{Map, Rows, Space, Square, Terrain, covering, flood::Wave, rows::squares};
use crate::skirmish::limits::MAX_SIZE;

/// A value for each square, made on demand.
type PerSquare<T> = Box<[OnceLock<Box<[T]>>]>;

#[derive(Clone, Debug)]
pub(crate) struct Grid {
    width: u8,
    height: u8,
    /// Everything beyond the edge too.
    walls: Rows,
    difficult: Rows,
    /// By size, from 1.
    floors: [OnceLock<Box<Floor>>; MAX_SIZE as usize],
    /// From each square, the visible squares of each row.
    sight: PerSquare<OnceLock<u64>>,
}

/// The map as it is for creatures of one size, each placed by its top left square.
#[derive(Clone, Debug)]
pub(crate) struct Floor {
    pub height: i32,
    pub open: Rows,
    pub difficult: Rows,
    /// To each square, from every other.
    path_lengths: PerSquare<u16>,
}

/// How far each square is from one goal, by a path that ignores bodies.
#[derive(Clone, Copy)]
pub(crate) struct PathLengths<'a> {
    width: usize,
    lengths: &'a [u16],
}

impl PathLengths<'_> {
    pub const NO_PATH: u16 = u16::MAX;

    #[inline]
    pub fn from(self, square: Square) -> u16 {
        self.lengths[usize::from(square.y) * self.width + usize::from(square.x)]
    }
}

impl Grid {
    pub fn new(map: &Map) -> Self {
        let (mut walls, mut difficult) = (Rows::default(), Rows::default());
        (-64..64).for_each(|y| walls[y] = u64::MAX);
        for square in map.squares() {
            walls.set(square.into(), map.terrain(square) == Terrain::Wall);
            difficult.set(square.into(), map.terrain(square) == Terrain::Difficult);
        }
        let sight = map.squares().map(|_| OnceLock::new()).collect();
        let (width, height) = (map.width(), map.height());
        Self { width, height, walls, difficult, floors: Default::default(), sight }
    }

    #[inline]
    pub fn height(&self) -> u8 {
        self.height
    }

    #[inline]
    pub fn floor(&self, size: u8) -> &Floor {
        self.floors[usize::from(size - 1)].get_or_init(|| {
            let (mut open, mut difficult) = (Rows::default(), Rows::default());
            for y in 0..self.height.into() {
                open[y] = !covering(size, y, |y| self.walls[y]) & u64::MAX >> (size - 1);
                difficult[y] = covering(size, y, |y| self.difficult[y]);
            }
            let path_lengths = self.sight.iter().map(|_| OnceLock::new()).collect();
            Box::new(Floor { height: self.height.into(), open, difficult, path_lengths })
        })
    }

    /// Whether any square of one is in sight of any square of the other.
    #[inline]
    pub fn sees(&self, one: Space, other: Space) -> bool {
        self.watching(other, one.size, one.corner.y.into()) >> one.corner.x & 1 != 0
    }

    /// The corners in row `y` at which a creature of `size` has `target` in sight.
    #[inline]
    pub fn watching(&self, target: Space, size: u8, y: i32) -> u64 {
        if target.size == 1 && size == 1 {
            return self.visible(target.corner, y);
        }
        covering(size, y, |y| target.squares().fold(0, |all, from| all | self.visible(from, y)))
    }

    /// For a creature of `size`. One too large to stand on the goal need only come next to it.
    #[inline]
    pub fn path_lengths(&self, goal: Square, size: u8) -> PathLengths<'_> {
        let floor = self.floor(size);
        let lengths = floor.path_lengths[self.index(goal)].get_or_init(|| self.measure(goal, size));
        PathLengths { width: self.width.into(), lengths }
    }

    fn measure(&self, goal: Square, size: u8) -> Box<[u16]> {
        let floor = self.floor(size);
        let mut lengths = vec![PathLengths::NO_PATH; self.sight.len()];
        let (mut last, mut next) = (&mut Rows::default(), &mut Rows::default());
        let mut wave = Wave::default();
        for y in 0..floor.height {
            last[y] = Space::from(goal).row_within((size > 1).into(), size, y) & floor.open[y];
            wave.unreached[y] = floor.open[y] & !last[y];
        }
        for cost in 1.. {
            for y in 0..floor.height {
                for square in squares(last[y], y) {
                    // The wave paid to enter this square, which a walker leaving it does not.
                    let refund = cost > 1 && floor.difficult.contains(square);
                    lengths[self.index(square)] = cost - u16::from(refund);
                }
            }
            if !wave.spread(floor, 0..floor.height, last, next) {
                break;
            }
            std::mem::swap(&mut last, &mut next);
        }
        lengths.into()
    }

    #[inline]
    fn visible(&self, from: Square, y: i32) -> u64 {
        let rows = self.sight[self.index(from)]
            .get_or_init(|| (0..self.height).map(|_| OnceLock::new()).collect());
        rows.get(y as usize).map_or(0, |row| {
            *row.get_or_init(|| {
                let seen = squares(!self.walls[y], y).filter(|&to| self.is_clear(from, to));
                seen.fold(0, |row, square| row | 1 << square.x)
            })
        })
    }

    /// Follows the line between two centres. It may graze a corner, but not pass between two
    /// walls that meet at one.
    fn is_clear(&self, from: Square, to: Square) -> bool {
        let is_wall = |x: i32, y: i32| self.walls[y] >> x & 1 != 0;
        let (mut x, mut y) = (i32::from(from.x), i32::from(from.y));
        let (across, down) = (i32::from(to.x) - x, i32::from(to.y) - y);
        let (step_x, step_y) = (across.signum(), down.signum());
        // Positive while the line meets the next column's edge before the next row's.
        let mut lead = across.abs() - down.abs();
        while (x, y) != (to.x.into(), to.y.into()) {
            if lead == 0 && is_wall(x + step_x, y) && is_wall(x, y + step_y) {
                return false;
            }
            let (sideways, onward) = (i32::from(lead >= 0), i32::from(lead <= 0));
            (x, y) = (x + step_x * sideways, y + step_y * onward);
            lead += 2 * (across.abs() * onward - down.abs() * sideways);
            if is_wall(x, y) {
                return false;
            }
        }
        true
    }

    #[inline]
    fn index(&self, square: Square) -> usize {
        usize::from(square.y) * usize::from(self.width) + usize::from(square.x)
    }
}
