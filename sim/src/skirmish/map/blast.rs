//! The squares that an aimed area covers.

use super::{Grid, Space, Square};
use crate::skirmish::{Area, Shape};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Blast {
    shape: Shape,
    size: i32,
    /// The user, or the centre of an area that is placed at a distance. Walls shelter from it.
    origin: Space,
    pub placed: bool,
    wide: bool,
    /// From the origin to where it was aimed, in half squares.
    heading: (i32, i32),
}

impl Area {
    /// Whether its centre is put somewhere within `range`, or else it starts at its user.
    #[inline]
    pub fn is_placed(self, range: u16) -> bool {
        range > 0 && matches!(self.shape, Shape::Sphere | Shape::Cube)
    }
}

impl Blast {
    #[inline]
    pub fn new(area: Area, range: u16, user: Space, at: Square) -> Self {
        let placed = area.is_placed(range);
        let origin = if placed { at.into() } else { user };
        Self {
            shape: area.shape,
            size: area.size.into(),
            origin,
            placed,
            wide: area.wide,
            heading: offset(origin, at),
        }
    }

    #[inline]
    pub fn covers(&self, grid: &Grid, space: Space) -> bool {
        let distance = self.origin.distance(space);
        let reaches = |square: Square| self.holds(square) && grid.sees(square.into(), self.origin);
        i32::from(distance) <= self.size
            && (self.placed || distance > 0)
            && if space.size == 1 { reaches(space.corner) } else { space.squares().any(reaches) }
    }

    #[inline]
    fn holds(&self, square: Square) -> bool {
        let ((x, y), (ahead_x, ahead_y)) = (offset(self.origin, square), self.heading);
        let half = i32::from(self.origin.size) - 1;
        let (gap_x, gap_y) = ((x.abs() - half).max(0) / 2, (y.abs() - half).max(0) / 2);
        let near = gap_x * gap_x + gap_y * gap_y <= self.size * (self.size + 1);
        let (along, aside) = (x * ahead_x + y * ahead_y, y * ahead_x - x * ahead_y);
        // In half squares. A wide line has its second square on the right.
        let width = if self.wide && aside > 0 { 3 } else { 1 };
        match self.shape {
            Shape::Sphere => near,
            Shape::Cone => near && along > 0 && 2 * aside.abs() <= along,
            Shape::Line => {
                near && along > 0
                    && aside * aside <= width * width * (ahead_x * ahead_x + ahead_y * ahead_y)
            }
            Shape::Cube => self.spans(x, ahead_x, ahead_y) && self.spans(y, ahead_y, ahead_x),
        }
    }

    /// Whether a cube holds this offset on one axis. It lies against its user on an axis along
    /// which it is aimed, and is centred on the other.
    fn spans(&self, offset: i32, ahead: i32, across: i32) -> bool {
        if 2 * ahead.abs() > across.abs() {
            let edge = i32::from(self.origin.size);
            (edge..edge + 2 * self.size).contains(&(offset * ahead.signum()))
        } else {
            (1 - self.size..=self.size).contains(&offset)
        }
    }
}

/// From the centre of a space to that of a square, in half squares.
#[inline]
fn offset(from: Space, to: Square) -> (i32, i32) {
    let axis = |from_corner: u8, to: u8| {
        2 * (i32::from(to) - i32::from(from_corner)) + 1 - i32::from(from.size)
    };
    (axis(from.corner.x, to.x), axis(from.corner.y, to.y))
}
