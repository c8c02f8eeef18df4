//! Adds copies of a token to a map's text, or takes them away.

use std::collections::{BTreeSet, VecDeque};

use crate::encounter::SkirmishFile;

/// Row, then column.
type Cell = (usize, usize);

/// New copies take the free floor that is the shortest walk from the old ones, and the last in
/// reading order are the first to go. Gives how many there are, which is fewer on a full map.
pub(super) fn recount(map: &mut String, file: &SkirmishFile, token: char, wanted: usize) -> usize {
    let mut grid: Vec<Vec<_>> =
        map.trim().lines().map(|row| row.trim().chars().collect()).collect();
    let size = |letter| {
        let entry = file.heroes.iter().chain(&file.monsters).find(|e| e.token == Some(letter));
        entry.map_or(0, |entry| usize::from(entry.creature.size))
    };
    let cells = (grid.iter().enumerate())
        .flat_map(|(y, row)| row.iter().enumerate().map(move |(x, &letter)| ((y, x), letter)));
    let mut taken: BTreeSet<_> =
        cells.clone().flat_map(|(cell, letter)| covered(cell, size(letter))).collect();
    let copies: Vec<_> = cells.filter(|&(_, letter)| letter == token).map(|(at, _)| at).collect();

    for &(y, x) in copies.iter().skip(wanted) {
        grid[y][x] = '.';
    }
    let mut count = copies.len().min(wanted);
    for (y, x) in by_walking_distance(&grid, &copies) {
        let is_free = |cell| letter(&grid, cell) == '.' && !taken.contains(&cell);
        if count < wanted && covered((y, x), size(token)).all(is_free) {
            taken.extend(covered((y, x), size(token)));
            grid[y][x] = token;
            count += 1;
        }
    }
    *map = grid.iter().flat_map(|row| row.iter().chain(&['\n'])).collect();
    count
}

fn letter(grid: &[Vec<char>], (y, x): Cell) -> char {
    grid.get(y).and_then(|row| row.get(x)).copied().unwrap_or('#')
}

fn covered((y, x): Cell, size: usize) -> impl Iterator<Item = Cell> {
    (y..y + size).flat_map(move |y| (x..x + size).map(move |x| (y, x)))
}

fn by_walking_distance(grid: &[Vec<char>], from: &[Cell]) -> Vec<Cell> {
    let mut seen: BTreeSet<_> = from.iter().copied().collect();
    let mut queue: VecDeque<_> = from.iter().copied().collect();
    let mut found = Vec::new();
    while let Some((y, x)) = queue.pop_front() {
        for next in [(y.wrapping_sub(1), x), (y + 1, x), (y, x.wrapping_sub(1)), (y, x + 1)] {
            if letter(grid, next) != '#' && seen.insert(next) {
                queue.push_back(next);
                found.push(next);
            }
        }
    }
    found
}
