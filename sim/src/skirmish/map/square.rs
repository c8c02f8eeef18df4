//! Places on a map, and how far apart they are.

use serde::{Deserialize, Serialize};

/// A column and a row, from 0 at the top left. With no map, everybody is at the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Square {
    pub x: u8,
    pub y: u8,
}

impl Square {
    #[inline]
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// In squares, a diagonal counting 1.
    #[inline]
    pub fn distance(self, other: Self) -> u16 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y)).into()
    }
}

/// The squares that a creature covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Space {
    /// The top left one.
    pub corner: Square,
    pub size: u8,
}

impl Space {
    /// Between the nearest squares of the two, so 0 when they overlap.
    #[inline]
    pub fn distance(self, other: Self) -> u16 {
        let gap = |mine: u8, theirs: u8| {
            let after = theirs.saturating_sub(mine.saturating_add(self.size - 1));
            after.max(mine.saturating_sub(theirs.saturating_add(other.size - 1)))
        };
        gap(self.corner.x, other.corner.x).max(gap(self.corner.y, other.corner.y)).into()
    }

    /// In reading order.
    #[inline]
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let Self { corner: Square { x, y }, size } = self;
        (y..y + size).flat_map(move |y| (x..x + size).map(move |x| Square { x, y }))
    }
}

impl From<Square> for Space {
    #[inline]
    fn from(corner: Square) -> Self {
        Self { corner, size: 1 }
    }
}
