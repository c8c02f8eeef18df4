//! Sets of squares, as one word of bits a row.

use std::ops::{Index, IndexMut, Range};

use super::{Map, Space, Square};

/// Twice as many rows as a map can have, so that those just beyond either edge exist, and no
/// index needs checking.
#[derive(Clone, Debug)]
pub(crate) struct Rows([u64; 2 * Map::MAX_SIDE]);

impl Default for Rows {
    fn default() -> Self {
        Self([0; _])
    }
}

impl Rows {
    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        self[square.y.into()].unbounded_shr(square.x.into()) & 1 != 0
    }

    #[inline]
    pub fn set(&mut self, space: Space, present: bool) {
        let columns = space.columns_within(0, 1);
        for y in space.rows_within(0, 1) {
            self[y] = self[y] & !columns | if present { columns } else { 0 };
        }
    }

    pub fn copy_rows(&mut self, other: &Self, height: u8) {
        self.0[..height.into()].copy_from_slice(&other.0[..height.into()]);
    }
}

impl Index<i32> for Rows {
    type Output = u64;

    #[inline]
    fn index(&self, y: i32) -> &u64 {
        &self.0[y as usize % self.0.len()]
    }
}

impl IndexMut<i32> for Rows {
    #[inline]
    fn index_mut(&mut self, y: i32) -> &mut u64 {
        &mut self.0[y as usize % self.0.len()]
    }
}

/// The corners in row `y` at which a creature of `size` would cover a square of `rows`.
#[inline]
pub(crate) fn covering(size: u8, y: i32, rows: impl Fn(i32) -> u64) -> u64 {
    if size == 1 {
        return rows(y);
    }
    let covered = (y..y + i32::from(size)).fold(0, |all, y| all | rows(y));
    (0..size).fold(0, |all, shift| all | covered >> shift)
}

/// The squares of one row's bits, from the left.
#[inline]
pub(crate) fn squares(mut bits: u64, y: i32) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        let x = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(Square::new(x as u8, y as u8))
    })
}

/// The rows that are in both.
#[inline]
pub(crate) fn overlap(one: &Range<i32>, other: &Range<i32>) -> Range<i32> {
    one.start.max(other.start)..one.end.min(other.end)
}

/// Where the corner of a creature of `size` is when it is within `range` of this space.
impl Space {
    #[inline]
    pub(crate) fn rows_within(self, range: u16, size: u8) -> Range<i32> {
        self.span(self.corner.y, range, size)
    }

    #[inline]
    pub(crate) fn columns_within(self, range: u16, size: u8) -> u64 {
        let Range { start, end } = self.span(self.corner.x, range, size);
        u64::MAX << start & u64::MAX >> (64 - end)
    }

    #[inline]
    pub(crate) fn row_within(self, range: u16, size: u8, y: i32) -> u64 {
        if self.rows_within(range, size).contains(&y) {
            self.columns_within(range, size)
        } else {
            0
        }
    }

    #[inline]
    fn span(self, from: u8, range: u16, size: u8) -> Range<i32> {
        let (from, range) = (i32::from(from), i32::from(range));
        let end = from + i32::from(self.size) + range;
        (from - range - i32::from(size) + 1).max(0)..end.min(Map::MAX_SIDE as i32)
    }
}
