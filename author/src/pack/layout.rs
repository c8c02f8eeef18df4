//! Walks the map and the tree as graphs: what can be reached, and where to draw it.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use augury_sim::content::Catalog;

use super::{Check, source::Part};
use crate::{KeyPath, limits};

/// How many edges it takes to reach each node that can be reached.
pub(super) fn depths<'a>(
    roots: impl IntoIterator<Item = &'a String>,
    edges: impl Iterator<Item = (&'a String, &'a String)>,
) -> Catalog<i32> {
    let mut onward: BTreeMap<_, Vec<_>> = BTreeMap::new();
    edges.for_each(|(from, to)| onward.entry(from).or_default().push(to));
    let mut depths = Catalog::new();
    let mut queue: VecDeque<_> = roots.into_iter().map(|root| (root, 0)).collect();
    while let Some((node, depth)) = queue.pop_front() {
        if !depths.contains_key(node) {
            depths.insert(node.clone(), depth);
            queue.extend(onward.get(node).into_iter().flatten().map(|&to| (to, depth + 1)));
        }
    }
    depths
}

/// Gives each node that has no position the first free row in the column of its depth.
pub(super) fn place<'a>(
    depths: &Catalog<i32>,
    nodes: impl Iterator<Item = (&'a String, &'a mut Option<[i32; 2]>)>,
) {
    let nodes: Vec<_> = nodes.collect();
    let mut taken: BTreeSet<_> = nodes.iter().filter_map(|(_, at)| **at).collect();
    for (id, at) in nodes.into_iter().filter(|(_, at)| at.is_none()) {
        let column = depths.get(id).copied().unwrap_or(0);
        *at = (0..i32::MAX).map(|row| [column, row]).find(|&free| taken.insert(free));
    }
}

impl Check<'_> {
    pub(super) fn position(&mut self, at: &KeyPath, position: Option<[i32; 2]>) {
        let most = limits::PACK_PARTS as i32;
        for (index, &number) in position.iter().flatten().enumerate() {
            self.faults.bounded(&at.key("at").index(index), number, -most..=most);
        }
    }

    /// Reports each readable part that is not among those reached.
    pub(super) fn all_reached<T>(
        &mut self,
        parts: &Catalog<Part<T>>,
        reached: &Catalog<i32>,
        cause: &str,
    ) {
        for (slug, part) in parts {
            if !self.source.has_gaps && part.value.is_some() && !reached.contains_key(slug) {
                self.within(part.file, |check| check.faults.error(&part.at, cause));
            }
        }
    }
}
