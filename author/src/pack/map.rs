//! Checks the map: each node, and that every run can get from the start to an end.

use augury_sim::content::{Content, Node, NodeKind};

use super::{Check, layout, story::Setting};
use crate::KeyPath;

pub(super) fn compile(check: &mut Check, content: &mut Content) {
    let source = check.source;
    content.map = check.each(&source.map, Check::node);
    if source.start.is_none() {
        check.lacks("a `start`, naming a node of its `map`");
    }
    let start = check.one(source.start.as_ref(), |check, start, at| {
        check.refers(at, "node", start, &source.map);
    });
    content.start = start.unwrap_or_default();

    // Without the start, or past a node whose roads are unknown, there is no telling.
    let map = &content.map;
    if !map.contains_key(&content.start) || map.len() < source.map.len() {
        return;
    }
    let roads = || map.iter().flat_map(|(id, node)| node.roads.iter().map(move |road| (id, road)));
    let depths = layout::depths([&content.start], roads().map(|(from, road)| (from, &road.to)));
    check.all_reached(&source.map, &depths, "no road leads here from the start");

    let ends = map.iter().filter(|(_, node)| {
        node.roads.is_empty() || node.roads.iter().any(|road| !map.contains_key(&road.to))
    });
    let always_open = roads().filter(|(_, road)| road.when.is_empty());
    let leads_out = layout::depths(ends.map(|(id, _)| id), always_open.map(|(id, r)| (&r.to, id)));
    let cause = "a player could be stuck here: no way to an end is free of `when` conditions";
    check.all_reached(&source.map, &leads_out, cause);
    layout::place(&depths, content.map.iter_mut().map(|(id, node)| (id, &mut node.at)));
}

impl Check<'_> {
    fn node(&mut self, node: &mut Node, at: &KeyPath) {
        let source = self.source;
        self.name(at, &mut node.name);
        self.text(&at.key("text"), &mut node.text);
        self.text(&at.key("aftermath"), &mut node.aftermath);
        self.position(at, node.at);
        match &node.kind {
            NodeKind::Encounter(slug) => {
                let at = at.key("kind").key("encounter");
                self.refers(&at, "encounter", slug, &source.encounters);
            }
            NodeKind::Site(slug) => {
                _ = self.refers(&at.key("kind").key("site"), "site", slug, &source.sites)
            }
            NodeKind::Ending if !node.roads.is_empty() => {
                self.faults.error(&at.key("roads"), "no road leads on from an ending");
            }
            _ => {}
        }
        self.consequences(&at.key("entry"), &mut node.entry, Setting::Story);
        self.choices(&at.key("choices"), &mut node.choices);
        self.consequences(&at.key("exit"), &mut node.exit, Setting::Story);
        self.distinct(&at.key("roads"), "to", &node.roads, |road| &road.to);
        self.items(&at.key("roads"), &mut node.roads, |check, road, at| {
            check.refers(&at.key("to"), "node", &road.to, &source.map);
            check.amount(&at.key("minutes"), road.minutes);
            check.text(&at.key("text"), &mut road.text);
            check.conditions(&at.key("when"), &mut road.when);
        });
    }
}
