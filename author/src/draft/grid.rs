//! A skirmish's map as squares to paint.

use std::collections::{BTreeSet, VecDeque};

use super::Value;
use crate::KeyPath;

pub const FLOOR: char = '.';
pub const WALL: char = '#';
pub const ROUGH: char = '~';

/// A column and a row.
pub type Spot = (usize, usize);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Grid(Vec<Vec<char>>);

impl Grid {
    pub fn open(width: usize, height: usize) -> Self {
        Self(vec![vec![FLOOR; width]; height])
    }

    pub fn parse(map: &str) -> Self {
        Self(map.trim().lines().map(|row| row.trim().chars().collect()).collect())
    }

    /// Absent when the file has no map.
    pub fn of(file: &Value) -> Option<Self> {
        file.field("map")?.as_str().map(Self::parse)
    }

    /// Changes the file's map, if it has one.
    pub fn edit(file: &mut Value, change: impl FnOnce(&mut Self)) {
        if let Some(mut grid) = Self::of(file) {
            change(&mut grid);
            grid.write(file);
        }
    }

    pub fn write(&self, file: &mut Value) {
        file.set(&KeyPath::of("map"), Value::Text(self.text()));
    }

    pub fn text(&self) -> String {
        self.rows().map(|row| row + "\n").collect()
    }

    pub fn rows(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(String::from_iter)
    }

    /// Width and height.
    pub fn size(&self) -> (usize, usize) {
        (self.0.iter().map(Vec::len).max().unwrap_or(0), self.0.len())
    }

    pub fn at(&self, (x, y): Spot) -> Option<char> {
        self.0.get(y)?.get(x).copied()
    }

    /// In reading order.
    pub fn squares(&self) -> impl Iterator<Item = (Spot, char)> {
        let rows = self.0.iter().enumerate();
        rows.flat_map(|(y, row)| row.iter().enumerate().map(move |(x, mark)| ((x, y), *mark)))
    }

    pub fn find(&self, wanted: char) -> Vec<Spot> {
        self.squares().filter(|(_, mark)| *mark == wanted).map(|(spot, _)| spot).collect()
    }

    pub fn has_token(&self, spot: Spot) -> bool {
        self.at(spot).is_some_and(|mark| ![FLOOR, WALL, ROUGH].contains(&mark))
    }

    pub fn put(&mut self, (x, y): Spot, mark: char) {
        if let Some(square) = self.0.get_mut(y).and_then(|row| row.get_mut(x)) {
            *square = mark;
        }
    }

    /// Paints a straight stroke. Only floor paints over a token.
    pub fn paint(&mut self, from: Spot, to: Spot, mark: char) {
        let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)).max(1);
        for step in 0..=steps {
            let along =
                |from: usize, to: usize| (from * (steps - step) + to * step + steps / 2) / steps;
            let spot = (along(from.0, to.0), along(from.1, to.1));
            if mark == FLOOR || !self.has_token(spot) {
                self.put(spot, mark);
            }
        }
    }

    /// Moves a token to plain floor, or swaps it with another token.
    pub fn move_token(&mut self, from: Spot, to: Spot) {
        if let (Some(token), Some(other)) = (self.at(from), self.at(to))
            && (other == FLOOR || self.has_token(to))
        {
            self.put(from, other);
            self.put(to, token);
        }
    }

    /// New copies take the free floor that is the shortest walk from the old ones, or from `home`
    /// if there are none, and the last in reading order are the first to go. `size` gives the
    /// squares along each side of a token. Returns how many there are: fewer on a full map.
    pub fn recount(
        &mut self,
        token: char,
        wanted: usize,
        home: Spot,
        size: impl Fn(char) -> usize,
    ) -> usize {
        let mut taken: BTreeSet<_> =
            self.squares().flat_map(|(spot, mark)| covered(spot, size(mark))).collect();
        let copies = self.find(token);
        copies.iter().skip(wanted).for_each(|spot| self.put(*spot, FLOOR));
        let mut count = copies.len().min(wanted);
        for spot in self.by_walking_distance(if copies.is_empty() { vec![home] } else { copies }) {
            let is_free = |spot| self.at(spot) == Some(FLOOR) && !taken.contains(&spot);
            if count < wanted && covered(spot, size(token).max(1)).all(is_free) {
                taken.extend(covered(spot, size(token)));
                self.put(spot, token);
                count += 1;
            }
        }
        count
    }

    fn by_walking_distance(&self, from: Vec<Spot>) -> Vec<Spot> {
        let mut seen: BTreeSet<_> = from.iter().copied().collect();
        let (mut queue, mut found) = (VecDeque::from(from), Vec::new());
        while let Some((x, y)) = queue.pop_front() {
            found.push((x, y));
            for next in [(x, y.wrapping_sub(1)), (x, y + 1), (x.wrapping_sub(1), y), (x + 1, y)] {
                if self.at(next).is_some_and(|mark| mark != WALL) && seen.insert(next) {
                    queue.push_back(next);
                }
            }
        }
        found
    }

    /// Puts `token` on the free floor nearest to `spot`, if there is any.
    fn place_near(&mut self, spot: Spot, token: char) {
        let distance =
            |free: &Spot| free.0.abs_diff(spot.0).pow(2) + free.1.abs_diff(spot.1).pow(2);
        if let Some(free) = self.find(FLOOR).into_iter().min_by_key(distance) {
            self.put(free, token);
        }
    }

    /// Tokens that would be cut off move to the nearest free floor.
    pub fn resize(&mut self, width: usize, height: usize) {
        let is_cut_off = |spot: Spot| self.has_token(spot) && (spot.0 >= width || spot.1 >= height);
        let cut_off: Vec<_> = self.squares().filter(|(spot, _)| is_cut_off(*spot)).collect();
        self.0.resize(height, Vec::new());
        self.0.iter_mut().for_each(|row| row.resize(width, FLOOR));
        cut_off.into_iter().for_each(|(spot, token)| self.place_near(spot, token));
    }
}

fn covered((x, y): Spot, size: usize) -> impl Iterator<Item = Spot> {
    (y..y + size).flat_map(move |y| (x..x + size).map(move |x| (x, y)))
}
