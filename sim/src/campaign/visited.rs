//! The nodes that a run has entered.

use std::{ops::Deref, sync::Arc};

use serde::{Deserialize, Serialize, Serializer};

/// A list in the order of first arrival. Searching or copying it costs next to nothing, however
/// large the map.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(from = "Vec<String>")]
pub struct Visited(Arc<Nodes>);

#[derive(Clone, Debug, Default, PartialEq)]
struct Nodes {
    in_order: Vec<String>,
    /// The indices of `in_order`, sorted by node.
    sorted: Vec<usize>,
}

impl Visited {
    pub fn contains(&self, node: &str) -> bool {
        self.search(node).is_ok()
    }

    pub(super) fn push(&mut self, node: String) {
        let (Ok(place) | Err(place)) = self.search(&node);
        let Nodes { in_order, sorted } = Arc::make_mut(&mut self.0);
        sorted.insert(place, in_order.len());
        in_order.push(node);
    }

    fn search(&self, node: &str) -> Result<usize, usize> {
        self.0.sorted.binary_search_by_key(&node, |&index| self[index].as_str())
    }
}

impl Deref for Visited {
    type Target = [String];

    fn deref(&self) -> &[String] {
        &self.0.in_order
    }
}

impl From<Vec<String>> for Visited {
    fn from(in_order: Vec<String>) -> Self {
        let mut sorted = Vec::from_iter(0..in_order.len());
        sorted.sort_by_key(|&index| &in_order[index]);
        Self(Arc::new(Nodes { in_order, sorted }))
    }
}

impl Serialize for Visited {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.in_order.serialize(serializer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_stored_as_a_list_in_the_order_of_arrival() {
        let mut visited = Visited::default();
        for node in ["mill", "ford", "yard", "inn"] {
            visited.push(node.into());
        }
        let stored = serde_json::to_string(&visited).unwrap();
        assert_eq!(stored, r#"["mill","ford","yard","inn"]"#);
        assert_eq!(serde_json::from_str::<Visited>(&stored).unwrap(), visited);
        assert!(visited.iter().all(|node| visited.contains(node)) && !visited.contains("gate"));
    }
}
