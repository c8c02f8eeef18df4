//! A skirmish's map as squares to paint, and tokens to move.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, VecDeque},
};

use super::{Value, roster};
use crate::KeyPath;

pub const FLOOR: char = '.';
pub const WALL: char = '#';
pub const ROUGH: char = '~';

/// A column and a row.
pub type Cell = (usize, usize);

/// A token is written on its top left square, its corner, and a large one covers more.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Grid {
    rows: Vec<Vec<char>>,
    /// Squares along each side, by token. It is 1 for any other.
    sizes: BTreeMap<char, usize>,
}

/// What an edit did besides what was asked, or why it did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Notice {
    #[error("There is no room for the token there.")]
    NoRoom,
    #[error("The map keeps its size, since its tokens would not all fit on a smaller one.")]
    TooSmall,
    #[error("Tokens that were past the new edge have moved inside it.")]
    TokensMoved,
    #[error("A token starts on plain floor, so that square is no longer rough.")]
    RoughCleared,
}

impl Grid {
    pub fn open(width: usize, height: usize) -> Self {
        Self { rows: vec![vec![FLOOR; width]; height], sizes: BTreeMap::new() }
    }

    pub fn parse(map: &str, sizes: impl IntoIterator<Item = (char, usize)>) -> Self {
        let rows = map.trim().lines().map(|row| row.trim().chars().collect()).collect();
        Self { rows, sizes: sizes.into_iter().collect() }
    }

    /// Absent when the file has no map.
    pub fn of(file: &Value) -> Option<Self> {
        Some(Self::parse(file.field("map")?.as_str()?, roster::token_sizes(file)))
    }

    /// Changes the file's map, if it has one.
    pub fn edit<R>(file: &mut Value, change: impl FnOnce(&mut Self) -> R) -> Option<R> {
        let mut grid = Self::of(file)?;
        let result = change(&mut grid);
        grid.write(file);
        Some(result)
    }

    pub fn write(&self, file: &mut Value) {
        file.set(&KeyPath::of("map"), Value::Text(self.text()));
    }

    pub fn text(&self) -> String {
        self.rows().map(|row| row + "\n").collect()
    }

    pub fn rows(&self) -> impl Iterator<Item = String> {
        self.rows.iter().map(String::from_iter)
    }

    /// Width and height.
    pub fn size(&self) -> (usize, usize) {
        (self.rows.iter().map(Vec::len).max().unwrap_or(0), self.rows.len())
    }

    pub fn at(&self, (x, y): Cell) -> Option<char> {
        self.rows.get(y)?.get(x).copied()
    }

    /// Each token and its corner, in reading order.
    pub fn tokens(&self) -> impl Iterator<Item = (Cell, char)> {
        self.squares().filter(|(_, mark)| is_token(*mark))
    }

    pub fn find(&self, wanted: char) -> Vec<Cell> {
        self.squares().filter(|(_, mark)| *mark == wanted).map(|(cell, _)| cell).collect()
    }

    /// The token that covers a square, and its corner.
    pub fn token_over(&self, (x, y): Cell) -> Option<(Cell, char)> {
        let reach = self.sizes.values().copied().max().unwrap_or(1).max(1);
        covered((0, 0), reach).find_map(|(left, up)| {
            let corner = (x.checked_sub(left)?, y.checked_sub(up)?);
            let token = self.at(corner).filter(|mark| is_token(*mark))?;
            (left.max(up) < self.size_of(token)).then_some((corner, token))
        })
    }

    /// Where the corner of the token at `corner` goes when it is dragged between two squares. It
    /// stops at the map's edge.
    pub fn dragged(&self, corner: Cell, from: Cell, to: Cell) -> Cell {
        let (size, (width, height)) = (self.at(corner).map_or(1, |t| self.size_of(t)), self.size());
        let along = |corner: usize, from, to: usize, length: usize| {
            (corner + to).saturating_sub(from).min(length.saturating_sub(size))
        };
        (along(corner.0, from.0, to.0, width), along(corner.1, from.1, to.1, height))
    }

    /// Paints a straight stroke. Floor erases a token, and the others pass it by.
    pub fn paint(&mut self, from: Cell, to: Cell, mark: char) {
        let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)).max(1);
        for step in 0..=steps {
            let along =
                |from: usize, to: usize| (from * (steps - step) + to * step + steps / 2) / steps;
            let cell = (along(from.0, to.0), along(from.1, to.1));
            match (self.token_over(cell), mark) {
                (Some((corner, _)), FLOOR) => self.put(corner, FLOOR),
                (Some((corner, _)), _) if mark == WALL || corner == cell => {}
                _ => self.put(cell, mark),
            }
        }
    }

    pub fn add_token(&mut self, token: char, corner: Cell) -> Option<Notice> {
        self.all_or_nothing(|grid| grid.stand(token, corner))
    }

    /// Moves a token by its corner. Another that is in the way takes its place.
    pub fn move_token(&mut self, from: Cell, to: Cell) -> Option<Notice> {
        let token = self.at(from).filter(|mark| is_token(*mark))?;
        self.all_or_nothing(|grid| {
            grid.put(from, FLOOR);
            let other = covered(to, grid.size_of(token)).find_map(|cell| grid.token_over(cell));
            other.into_iter().for_each(|(corner, _)| grid.put(corner, FLOOR));
            grid.stand(token, to) && other.is_none_or(|(_, other)| grid.stand(other, from))
        })
    }

    /// New copies take the free floor that is the shortest walk from the old ones, or from `home`
    /// if there are none, and the last in reading order are the first to go. Returns how many there
    /// are: fewer on a full map.
    pub fn recount(&mut self, token: char, wanted: usize, home: Cell) -> usize {
        let copies = self.find(token);
        copies.iter().skip(wanted).for_each(|cell| self.put(*cell, FLOOR));
        let mut count = copies.len().min(wanted);
        for cell in self.by_walking_distance(if copies.is_empty() { vec![home] } else { copies }) {
            let is_floor = covered(cell, self.size_of(token)).all(|c| self.at(c) == Some(FLOOR));
            count += usize::from(count < wanted && is_floor && self.stand(token, cell));
        }
        count
    }

    /// Tokens that would be cut off, even in part, move to the nearest room.
    pub fn resize(&mut self, width: usize, height: usize) -> Option<Notice> {
        let sticks_out = |&((x, y), token): &(Cell, char)| {
            x + self.size_of(token) > width || y + self.size_of(token) > height
        };
        let mut cut_off: Vec<_> = self.tokens().filter(sticks_out).collect();
        cut_off.sort_by_key(|(_, token)| Reverse(self.size_of(*token)));
        let mut resized = self.clone();
        cut_off.iter().for_each(|(corner, _)| resized.put(*corner, FLOOR));
        resized.rows.resize(height, Vec::new());
        resized.rows.iter_mut().for_each(|row| row.resize(width, FLOOR));
        if !cut_off.iter().all(|&(corner, token)| resized.stand_near(token, corner)) {
            return Some(Notice::TooSmall);
        }
        *self = resized;
        (!cut_off.is_empty()).then_some(Notice::TokensMoved)
    }

    fn all_or_nothing(&mut self, place: impl FnOnce(&mut Self) -> bool) -> Option<Notice> {
        let mut changed = self.clone();
        if !place(&mut changed) {
            return Some(Notice::NoRoom);
        }
        let cleared = changed.find(ROUGH).len() < self.find(ROUGH).len();
        *self = changed;
        cleared.then_some(Notice::RoughCleared)
    }

    /// Puts a token down if it fits, and says whether it did.
    fn stand(&mut self, token: char, corner: Cell) -> bool {
        let is_free =
            |cell| matches!(self.at(cell), Some(FLOOR | ROUGH)) && self.token_over(cell).is_none();
        let fits = covered(corner, self.size_of(token)).all(is_free);
        if fits {
            self.put(corner, token);
        }
        fits
    }

    fn stand_near(&mut self, token: char, (x, y): Cell) -> bool {
        let mut floor = self.find(FLOOR);
        floor.sort_by_key(|free| free.0.abs_diff(x).pow(2) + free.1.abs_diff(y).pow(2));
        floor.into_iter().any(|corner| self.stand(token, corner))
    }

    fn put(&mut self, (x, y): Cell, mark: char) {
        if let Some(square) = self.rows.get_mut(y).and_then(|row| row.get_mut(x)) {
            *square = mark;
        }
    }

    fn size_of(&self, token: char) -> usize {
        self.sizes.get(&token).map_or(1, |size| *size.max(&1))
    }

    fn squares(&self) -> impl Iterator<Item = (Cell, char)> {
        let rows = self.rows.iter().enumerate();
        rows.flat_map(|(y, row)| row.iter().enumerate().map(move |(x, mark)| ((x, y), *mark)))
    }

    fn by_walking_distance(&self, from: Vec<Cell>) -> Vec<Cell> {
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
}

fn is_token(mark: char) -> bool {
    ![FLOOR, WALL, ROUGH].contains(&mark)
}

fn covered((x, y): Cell, size: usize) -> impl Iterator<Item = Cell> {
    (y..y + size).flat_map(move |y| (x..x + size).map(move |x| (x, y)))
}
