//! The ground that a skirmish is fought on, as it is drawn in text.

mod blast;
mod flood;
mod grid;
mod rows;
mod square;

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

pub(super) use blast::Blast;
pub(super) use flood::{Flood, Stop};
pub(super) use grid::{Floor, Grid, PathLengths};
pub(super) use rows::{Rows, covering};
pub use square::{Space, Square};

/// A grid of `.` floor, `#` wall and `~` difficult ground. A letter or digit is a token on floor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "String", into = "String")]
pub struct Map {
    width: u8,
    height: u8,
    letters: Vec<char>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    Floor,
    Wall,
    /// Costs double to enter.
    Difficult,
}

/// A fault in a map's text. `row` and `column` count its lines and characters from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{fault}")]
pub struct MapError {
    pub row: usize,
    pub column: usize,
    pub fault: MapFault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MapFault {
    #[error("the map is empty")]
    Empty,
    #[error("this row of the map has {found} squares, but the first has {expected}")]
    Ragged { expected: usize, found: usize },
    #[error("a map has at most {side} rows of {side} squares", side = Map::MAX_SIDE)]
    TooLarge,
    #[error(
        "{0:?} is not a square; use . for floor, # for wall, ~ for difficult ground, or a letter"
    )]
    Unreadable(char),
}

impl Map {
    /// One row fits a machine word, which is what makes finding paths fast.
    pub const MAX_SIDE: usize = 64;

    #[inline]
    pub fn width(&self) -> u8 {
        self.width
    }

    #[inline]
    pub fn height(&self) -> u8 {
        self.height
    }

    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        square.x < self.width && square.y < self.height
    }

    /// Everything beyond the edge is wall.
    #[inline]
    pub fn terrain(&self, square: Square) -> Terrain {
        match self.contains(square).then(|| self.letters[self.index(square)]) {
            None | Some('#') => Terrain::Wall,
            Some('~') => Terrain::Difficult,
            Some(_) => Terrain::Floor,
        }
    }

    /// In reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Square { x, y }))
    }

    /// In reading order.
    pub fn tokens(&self) -> impl Iterator<Item = (char, Square)> {
        let letters = self.letters.iter().copied();
        letters.zip(self.squares()).filter(|(letter, _)| letter.is_alphanumeric())
    }

    #[inline]
    fn index(&self, square: Square) -> usize {
        usize::from(square.y) * usize::from(self.width) + usize::from(square.x)
    }
}

impl FromStr for Map {
    type Err = MapError;

    fn from_str(text: &str) -> Result<Self, MapError> {
        let rows =
            text.trim_end().lines().enumerate().skip_while(|(_, line)| line.trim().is_empty());
        let (mut width, mut height, mut letters) = (0, 0, Vec::new());
        for (row, line) in rows {
            let indent = line.chars().take_while(|letter| letter.is_whitespace()).count();
            let fail = |column, fault| Err(MapError { row, column: indent + column, fault });
            let mut found = 0;
            for letter in line.trim().chars() {
                if found == Self::MAX_SIDE || height == Self::MAX_SIDE {
                    return fail(found, MapFault::TooLarge);
                }
                if !letter.is_alphanumeric() && !".#~".contains(letter) {
                    return fail(found, MapFault::Unreadable(letter));
                }
                letters.push(letter);
                found += 1;
            }
            if height > 0 && found != width {
                return fail(found.min(width), MapFault::Ragged { expected: width, found });
            }
            (width, height) = (found, height + 1);
        }
        if letters.is_empty() {
            return Err(MapError { row: 0, column: 0, fault: MapFault::Empty });
        }
        Ok(Self { width: width as u8, height: height as u8, letters })
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rows = self.letters.chunks(self.width.into());
        rows.try_for_each(|row| writeln!(f, "{}", String::from_iter(row)))
    }
}

impl TryFrom<String> for Map {
    type Error = MapError;

    fn try_from(text: String) -> Result<Self, MapError> {
        text.parse()
    }
}

impl From<Map> for String {
    fn from(map: Map) -> Self {
        map.to_string()
    }
}
