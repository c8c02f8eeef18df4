//! Spending and refunding tree points.

use super::{Allocations, CampaignEvent, StatChange, Walker, compose};
use crate::{
    content::{Content, TreeNode, part},
    event::Sink,
    run::{Execution, Refusal, View},
};

impl Walker {
    /// What allocating a node would change or, if it is allocated, what refunding it would.
    pub fn preview_node(
        &self,
        content: &Content,
        node: &str,
        effect: Option<&str>,
    ) -> Result<Vec<StatChange>, Refusal> {
        let class = &part(&content.classes, "class", &self.class)?.walker.stats;
        let mut changed = self.tree.clone();
        if changed.remove(node).is_none() {
            changed.insert(node.into(), effect.map(Into::into));
        }
        let [before, after] = [&self.tree, &changed].map(|tree| compose(content, class, tree));
        Ok(StatChange::between(&before, &after))
    }
}

impl Content {
    /// What can be picked with a tree node: each effect of its mastery, or else just `None`.
    pub fn picks(&self, node: &TreeNode) -> Vec<Option<String>> {
        match node.mastery.as_ref().and_then(|mastery| self.masteries.get(mastery)) {
            Some(mastery) => mastery.effects.keys().cloned().map(Some).collect(),
            None => vec![None],
        }
    }

    /// Those of `nodes` that are joined to a root through the others.
    pub fn rooted<'a>(&self, nodes: impl IntoIterator<Item = &'a String>) -> Vec<&'a String> {
        let (mut rooted, mut waiting) = (Vec::new(), Vec::from_iter(nodes));
        loop {
            let before = rooted.len();
            waiting.retain(|&id| {
                let open = self.tree.get(id).is_some_and(|node| {
                    node.requires.is_empty() || node.requires.iter().any(|r| rooted.contains(&r))
                });
                rooted.extend(open.then_some(id));
                !open
            });
            if rooted.len() == before {
                return rooted;
            }
        }
    }
}

impl TreeNode {
    /// Whether it is a root, or lies next to an allocated node.
    pub fn is_open(&self, tree: &Allocations) -> bool {
        self.requires.is_empty() || self.requires.iter().any(|required| tree.contains_key(required))
    }
}

impl View {
    pub(crate) fn check_allocate(
        &self,
        content: &Content,
        id: &str,
        effect: &Option<String>,
    ) -> Result<(), Refusal> {
        let walker = self.editable_walker(content)?;
        let node = content.tree.get(id).ok_or_else(|| Refusal::no_such("tree node", id))?;
        if walker.tree.contains_key(id) {
            Err(Refusal::AlreadyAllocated)
        } else if !node.is_open(&walker.tree) {
            Err(Refusal::NotConnected)
        } else if walker.points == 0 {
            Err(Refusal::NoPoints)
        } else if !content.picks(node).contains(effect) {
            Err(effect.as_ref().map_or(Refusal::PickAnEffect, |id| Refusal::no_such("effect", id)))
        } else {
            Ok(())
        }
    }

    pub(crate) fn check_refund(&self, content: &Content, id: &str) -> Result<(), Refusal> {
        let tree = &self.editable_walker(content)?.tree;
        if !tree.contains_key(id) {
            Err(Refusal::NotAllocated)
        } else if content.rooted(tree.keys().filter(|other| *other != id)).len() + 1 < tree.len() {
            Err(Refusal::WouldDisconnect)
        } else {
            Ok(())
        }
    }
}

impl Execution<'_> {
    pub(crate) fn allocate(&mut self, node: &str, effect: &Option<String>) -> Result<(), Refusal> {
        let walker = self.view.walker_mut()?;
        walker.points -= 1;
        walker.tree.insert(node.into(), effect.clone());
        let (node, effect, points) = (node.into(), effect.clone(), walker.points);
        self.events.emit(CampaignEvent::Allocated { node, effect, points });
        Ok(())
    }

    pub(crate) fn refund(&mut self, node: &str) -> Result<(), Refusal> {
        let walker = self.view.walker_mut()?;
        walker.points += 1;
        walker.tree.remove(node);
        self.events.emit(CampaignEvent::Refunded { node: node.into(), points: walker.points });
        Ok(())
    }
}
