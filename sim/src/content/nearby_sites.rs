//! Which sites are near each node, worked out once so that no arrival has to search the map.

use std::{collections::BTreeSet, sync::OnceLock};

use super::{Catalog, Content, NodeKind};

/// A cache, filled on first use. It is no part of the content's value, and a copy starts empty.
#[derive(Debug, Default)]
pub struct NearbySites(OnceLock<Catalog<BTreeSet<String>>>);

impl Clone for NearbySites {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PartialEq for NearbySites {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Content {
    /// The sites at a node, or one road from it in either direction.
    pub(crate) fn sites_near(&self, node: &str) -> &BTreeSet<String> {
        static NONE: BTreeSet<String> = BTreeSet::new();
        self.nearby_sites.0.get_or_init(|| self.find_nearby_sites()).get(node).unwrap_or(&NONE)
    }

    fn find_nearby_sites(&self) -> Catalog<BTreeSet<String>> {
        let mut nearby = Catalog::<BTreeSet<_>>::new();
        for (from, node) in &self.map {
            let roads = node.roads.iter().flat_map(|road| [(from, &road.to), (&road.to, from)]);
            for (here, there) in roads.chain([(from, from)]) {
                if let Some(NodeKind::Site(slug)) = self.map.get(there).map(|node| &node.kind) {
                    nearby.entry(here.clone()).or_default().insert(slug.clone());
                }
            }
        }
        nearby
    }
}
