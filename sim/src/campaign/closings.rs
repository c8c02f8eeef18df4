//! The endings, roads and choices that are open to a run now, and would not be after a change.

use std::{collections::BTreeMap, fmt};

use super::{TICKS_PER_MINUTE, ahead::Ahead, list};
use crate::{
    content::{Condition, Content, NodeKind},
    run::{RunStatus, View},
    site::{Phase, TriangleId},
};

/// What is put out of reach for good.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Closings {
    /// By name.
    pub endings: Vec<String>,
    /// Roads and choices, each as a phrase such as `the road to The Eel Path`.
    pub others: Vec<String>,
}

/// The next minute at which the mere passing of time closes something.
#[derive(Clone, Debug, PartialEq)]
pub struct Deadline {
    pub minute: u32,
    pub closes: Closings,
}

/// Something that has terms, and so can be closed while its place is still within reach.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gate<'a> {
    Road { from: &'a str, to: &'a str },
    Choice { node: &'a str, id: &'a str, label: &'a str },
    Settlement { triangle: TriangleId, id: &'a str, crisis: &'a str },
}

impl Closings {
    pub(super) fn between(before: &View, after: &View, content: &Content) -> Self {
        let is_end = |id: &str| content.map.get(id).is_some_and(|node| node.roads.is_empty());
        // To take one ending is not to lose the others.
        if after.status != RunStatus::Active || is_end(&after.progress.node) {
            return Self::default();
        }
        let here = before.progress.node.as_str();
        let [before, after] = [before, after].map(|view| Ahead::of(view, content));
        let name = |id: &str| content.map.get(id).map_or(id, |node| &node.name).to_owned();
        let is_lost_end = |id: &str| is_end(id) && !after.arrivals.contains_key(id);
        let endings = before.arrivals.keys().filter(|id| is_lost_end(id));

        let was_open = before.gates(here);
        let closed = after
            .gates(here)
            .into_iter()
            .filter(|(gate, is_open)| !is_open && was_open.get(gate) == Some(&true));
        let (mut others, mut crises) = (Vec::new(), Vec::new());
        for (gate, _) in closed {
            match gate {
                Gate::Road { to, .. } if is_lost_end(to) => {}
                Gate::Road { to, .. } => others.push(format!("the road to {}", name(to))),
                Gate::Choice { node, label, .. } if node == here => {
                    others.push(format!("“{label}”"))
                }
                // Its label would give away a scene that the player has yet to reach.
                Gate::Choice { node, .. } => others.push(format!("a choice at {}", name(node))),
                Gate::Settlement { crisis, .. } => crises.push(format!("“{crisis}”")),
            }
        }
        others.dedup();
        crises.dedup();
        let ways = if crises.len() == 1 { "a way" } else { "ways" };
        others.extend((!crises.is_empty()).then(|| format!("{ways} to settle {}", list(&crises))));
        Self { endings: endings.map(|id| name(id)).collect(), others }
    }

    pub fn is_empty(&self) -> bool {
        self.endings.is_empty() && self.others.is_empty()
    }
}

/// Completes "Closes …".
impl fmt::Display for Closings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = list(self.endings.iter().map(|name| format!("“{name}”")));
        let endings = match self.endings.len() {
            0 => None,
            1 => Some(format!("the ending {names}")),
            count => Some(format!("{count} endings ({names})")),
        };
        f.write_str(&list(endings.iter().chain(&self.others)))
    }
}

impl View {
    pub fn deadline(&self, content: &Content) -> Option<Deadline> {
        let conditions = content.map.values().flat_map(|node| {
            let of_roads = node.roads.iter().flat_map(|road| &road.when);
            of_roads.chain(node.choices.iter().flat_map(|choice| &choice.when))
        });
        let crises =
            content.sites.values().flat_map(|site| &site.triangles).flat_map(|def| &def.crisis);
        let of_crises = crises.flat_map(|crisis| &crisis.choices).flat_map(|choice| &choice.when);
        let mut limits: Vec<_> = conditions.chain(of_crises).flat_map(time_limits).collect();
        limits.sort_unstable();
        limits.dedup();
        limits.into_iter().find_map(|minute| {
            let closes = self.closed_in(content, minute.checked_sub(self.progress.minutes())?);
            (!closes.is_empty()).then_some(Deadline { minute, closes })
        })
    }

    /// What would close if these minutes passed, and nothing else happened.
    pub(super) fn closed_in(&self, content: &Content, minutes: u32) -> Closings {
        let mut later = self.clone();
        later.progress.ticks =
            self.progress.ticks.saturating_add(minutes.saturating_mul(TICKS_PER_MINUTE));
        Closings::between(self, &later, content)
    }
}

fn time_limits(condition: &Condition) -> Vec<u32> {
    match condition {
        Condition::BeforeMinute(minute) => vec![*minute],
        Condition::Not(inner) => time_limits(inner),
        Condition::Any(all) => all.iter().flat_map(time_limits).collect(),
        _ => Vec::new(),
    }
}

impl<'a> Ahead<'a> {
    /// Each gate still ahead, and whether it could be passed. Prices count only at `shop`, or else
    /// every purchase would warn of every later one.
    fn gates(&self, shop: &str) -> BTreeMap<Gate<'a>, bool> {
        let (view, content) = (self.view, self.content);
        let mut gates = BTreeMap::new();
        for (id, node) in
            content.map.iter().filter(|(id, _)| self.arrivals.contains_key(id.as_str()))
        {
            for road in &node.roads {
                gates
                    .insert(Gate::Road { from: id, to: &road.to }, self.could_meet(&road.when, id));
            }
            for choice in view.choices_left_at(id, node) {
                let is_open = self.could_meet(&choice.when, id)
                    && (id != shop || self.could_meet(&[Condition::Has(choice.cost.clone())], id));
                gates.insert(
                    Gate::Choice { node: id, id: &choice.id, label: &choice.label },
                    is_open,
                );
            }
        }

        let can_visit = |site: &str| {
            let mut nodes = self.arrivals.keys().filter_map(|id| content.map.get(*id));
            nodes.any(|node| matches!(&node.kind, NodeKind::Site(slug) if slug == site))
        };
        for (triangle, def) in view.world.triangles(&content.sites) {
            let is_brewing =
                triangle.phase == Phase::Simmering && triangle.minutes_to_crisis().is_some();
            let crisis =
                def.crisis.iter().filter(|_| is_brewing || triangle.phase == Phase::Active);
            for choice in crisis.flat_map(|crisis| &crisis.choices) {
                let mut needs = choice.needs.iter();
                let is_open = needs.all(|need| view.world.could_meet(triangle, need, can_visit))
                    && self.arrivals.keys().any(|at| self.could_meet(&choice.when, at));
                let gate =
                    Gate::Settlement { triangle: triangle.id, id: &choice.id, crisis: &def.name };
                gates.insert(gate, is_open);
            }
        }
        gates
    }
}
