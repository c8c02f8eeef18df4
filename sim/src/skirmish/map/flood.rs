//! Where a creature can walk: a flood fill over whole rows at once, taken only as far as needed.

use std::ops::Range;

use super::{
    Floor, PathLengths, Rows, Square,
    rows::{overlap, squares},
};

/// What a flood carries from one cost to the next.
#[derive(Clone, Debug, Default)]
pub(super) struct Wave {
    pub unreached: Rows,
    /// Difficult squares that were touched by the last step, and are reached by the next.
    wading: Rows,
}

impl Wave {
    /// Fills `next` with the squares that cost one more than `last`. False once nothing moves.
    #[inline]
    pub fn spread(
        &mut self,
        floor: &Floor,
        rows: Range<i32>,
        last: &Rows,
        next: &mut Rows,
    ) -> bool {
        let beside = |bits: u64| bits << 1 | bits >> 1;
        let mut moving = 0;
        for y in rows {
            // A diagonal step needs both squares that it passes between to be open.
            let (above, below) = (last[y - 1] & floor.open[y], last[y + 1] & floor.open[y]);
            let diagonal = beside(above) & floor.open[y - 1] | beside(below) & floor.open[y + 1];
            let touched = (beside(last[y]) | above | below | diagonal) & self.unreached[y];
            moving |= touched | self.wading[y];
            next[y] = touched & !floor.difficult[y] | self.wading[y];
            self.wading[y] = touched & floor.difficult[y];
            self.unreached[y] &= !touched;
        }
        moving != 0
    }
}

/// A square to walk to, and the movement that it takes. One that costs nothing means staying put.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stop {
    pub square: Square,
    pub cost: u16,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Flood {
    origin: Square,
    limit: u16,
    /// The highest cost whose layer has been filled.
    grown: u16,
    /// By cost, the squares that cost exactly that. Only a layer's own rows mean anything.
    layers: Vec<Rows>,
    wave: Wave,
    /// Where a walk may end.
    vacant: Rows,
    goal: Rows,
}

impl Flood {
    /// `bodies` gives, for a row, the squares that cannot be entered and those that cannot be shared.
    #[inline]
    pub fn begin(
        &mut self,
        floor: &Floor,
        origin: Square,
        limit: u16,
        bodies: impl Fn(i32) -> (u64, u64),
    ) {
        (self.origin, self.limit, self.grown) = (origin, limit, 0);
        if self.layers.is_empty() {
            self.layers.push(Rows::default());
        }
        for y in self.rows(floor, limit) {
            let (barred, taken) = bodies(y);
            self.wave.unreached[y] = floor.open[y] & !barred;
            self.wave.wading[y] = 0;
            self.vacant[y] = self.wave.unreached[y] & !taken;
        }
        let y = i32::from(origin.y);
        self.wave.unreached[y] &= !(1 << origin.x);
        self.layers[0][y] = 1 << origin.x;
        clear_margins(&mut self.layers[0], y..y + 1);
    }

    /// The cheapest square of `goal` to end a walk on, ties in reading order. `goal` gives its
    /// squares in each of `rows`, and none of them costs less than `least`.
    #[inline]
    pub fn cheapest(
        &mut self,
        floor: &Floor,
        rows: Range<i32>,
        least: u16,
        goal: impl Fn(i32) -> u64,
    ) -> Option<Stop> {
        let rows = overlap(&rows, &self.rows(floor, self.limit));
        let mut any = 0;
        for y in rows.clone() {
            self.goal[y] = goal(y) & self.vacant[y];
            any |= self.goal[y];
        }
        if any == 0 {
            return None;
        }
        for cost in least..=self.limit {
            self.grow_to(floor, cost);
            if cost > self.grown {
                break;
            }
            let layer = &self.layers[usize::from(cost)];
            for y in overlap(&rows, &self.rows(floor, cost)) {
                if let Some(square) = squares(layer[y] & self.goal[y], y).next() {
                    return Some(Stop { square, cost });
                }
            }
        }
        None
    }

    /// The stop with the shortest way left to go, if any improves on staying. Ties go to the
    /// cheapest, and then by reading order.
    pub fn closest(&mut self, floor: &Floor, lengths: PathLengths) -> Option<Stop> {
        self.grow_to(floor, self.limit);
        let rank = |left: u16, cost: u16, Square { x, y }| {
            u64::from(left) << 32 | u64::from(cost) << 16 | u64::from(y) << 8 | u64::from(x)
        };
        let whole_way = lengths.from(self.origin);
        let mut best = rank(whole_way, 0, self.origin);
        for cost in (1..=self.grown).rev() {
            // No walk gains more than it costs.
            if u64::from(whole_way.saturating_sub(cost)) > best >> 32 {
                break;
            }
            for y in self.rows(floor, cost) {
                for square in squares(self.layers[usize::from(cost)][y] & self.vacant[y], y) {
                    best = best.min(rank(lengths.from(square), cost, square));
                }
            }
        }
        let stop =
            Stop { square: Square::new(best as u8, (best >> 8) as u8), cost: (best >> 16) as u16 };
        (stop.cost > 0).then_some(stop)
    }

    /// Every stop but the origin, cheapest first.
    pub fn stops(&mut self, floor: &Floor) -> Vec<Stop> {
        self.grow_to(floor, self.limit);
        let mut stops = Vec::new();
        for cost in 1..=self.grown {
            for y in self.rows(floor, cost) {
                let row = self.layers[usize::from(cost)][y] & self.vacant[y];
                stops.extend(squares(row, y).map(|square| Stop { square, cost }));
            }
        }
        stops
    }

    /// Fills `path` with the steps to a stop that this flood found, last step first. Straight
    /// steps are preferred to diagonal ones.
    #[inline]
    pub fn trace(&self, floor: &Floor, mut stop: Stop, path: &mut Vec<Stop>) {
        path.clear();
        while stop.cost > 0 {
            path.push(stop);
            let cost = stop.cost - 1 - u16::from(floor.difficult.contains(stop.square));
            let (layer, y) = (&self.layers[usize::from(cost)], i32::from(stop.square.y));
            let here = 1u64 << stop.square.x;
            let beside = (here << 1 | here >> 1) & floor.open[y];
            let diagonal = |y| if floor.open[y] & here == 0 { 0 } else { beside };
            let from = |y, bits: u64| squares(layer[y] & bits, y).next();
            let square = from(y, beside)
                .or_else(|| from(y - 1, here))
                .or_else(|| from(y + 1, here))
                .or_else(|| from(y - 1, diagonal(y - 1)))
                .or_else(|| from(y + 1, diagonal(y + 1)));
            stop = Stop { square: square.expect("the flood came from somewhere"), cost };
        }
    }

    #[inline]
    fn grow_to(&mut self, floor: &Floor, cost: u16) {
        while self.grown < cost.min(self.limit) {
            let last = usize::from(self.grown);
            if self.layers.len() == last + 1 {
                self.layers.push(Rows::default());
            }
            let rows = self.rows(floor, self.grown + 1);
            let (filled, empty) = self.layers.split_at_mut(last + 1);
            if !self.wave.spread(floor, rows.clone(), &filled[last], &mut empty[0]) {
                self.limit = self.grown;
                return;
            }
            clear_margins(&mut empty[0], rows);
            self.grown += 1;
        }
    }

    /// The rows that a walk of this cost can reach.
    #[inline]
    fn rows(&self, floor: &Floor, cost: u16) -> Range<i32> {
        let (y, cost) = (i32::from(self.origin.y), i32::from(cost));
        (y - cost).max(0)..(y + cost + 1).min(floor.height)
    }
}

/// The next layer reads two rows past either end of this one.
#[inline]
fn clear_margins(layer: &mut Rows, Range { start, end }: Range<i32>) {
    for y in [start - 2, start - 1, end, end + 1] {
        layer[y] = 0;
    }
}
