//! Walking the map: arriving at a node, completing it, and leaving by a road.

use super::{CampaignEvent, Stage, Walker};
use crate::{
    content::{Content, Node, NodeKind, Road, part},
    event::Sink,
    run::{Command, Execution, Halt, Refusal, RunStatus, View},
};

impl View {
    /// The node at which the walker is.
    pub fn node<'a>(&self, content: &'a Content) -> Result<&'a Node, Refusal> {
        part(&content.map, "node", &self.progress.node)
    }

    /// The encounter that must be settled before the run can go on.
    pub fn pending_encounter<'a>(&'a self, content: &'a Content) -> Option<&'a str> {
        let own = self.node(content).ok().and_then(|node| match &node.kind {
            NodeKind::Encounter(slug) if self.progress.stage == Stage::Fight => Some(slug),
            _ => None,
        });
        self.progress.challenges.first().or(own).map(String::as_str)
    }

    /// Refuses while a fight is open or pending.
    pub fn check_no_pending_fight(&self) -> Result<(), Refusal> {
        self.check_no_fight()?;
        let pending = self.progress.stage == Stage::Fight || !self.progress.challenges.is_empty();
        if pending { Err(Refusal::FightPending) } else { Ok(()) }
    }

    pub(crate) fn check_travel(&self, content: &Content, to: &str) -> Result<(), Refusal> {
        self.check_no_pending_fight()?;
        if self.progress.stage == Stage::Choosing {
            return Err(Refusal::ChoicePending);
        }
        self.require(content, &self.road(content, to)?.when)
    }

    pub(crate) fn travel_commands(&self, content: &Content) -> impl Iterator<Item = Command> {
        let roads = self.node(content).into_iter().flat_map(|node| &node.roads);
        roads.map(|road| Command::Travel { to: road.to.clone() })
    }

    fn road<'a>(&self, content: &'a Content, to: &str) -> Result<&'a Road, Refusal> {
        self.node(content)?.roads.iter().find(|road| road.to == to).ok_or(Refusal::NoRoad)
    }
}

impl Execution<'_> {
    pub(crate) fn travel(&mut self, to: &str) -> Result<(), Halt> {
        self.pass_minutes(self.view.road(self.content, to)?.minutes);
        self.arrive(to)
    }

    /// Every arrival comes through here. A node that is entered again is already complete.
    pub(crate) fn arrive(&mut self, id: &str) -> Result<(), Halt> {
        let node = part(&self.content.map, "node", id)?;
        let progress = &mut self.view.progress;
        let first = !progress.has_visited(id);
        (progress.node, progress.attempts_here) = (id.into(), 0);
        progress.taken.clear();
        if self.content.is_campaign() {
            self.events.emit(CampaignEvent::Arrived { node: id.into(), first });
        }
        self.approach_sites()?;
        if !first {
            return Ok(());
        }
        self.view.progress.visited.push(id.into());
        self.apply(&node.entry, None)?;
        if matches!(node.kind, NodeKind::Encounter(_)) {
            self.view.progress.stage = Stage::Fight;
            return Ok(());
        }
        self.offer_choices()
    }

    pub(crate) fn offer_choices(&mut self) -> Result<(), Halt> {
        self.view.progress.stage = Stage::Choosing;
        if self.view.node(self.content)?.choices.is_empty() { self.complete_node() } else { Ok(()) }
    }

    pub(crate) fn complete_node(&mut self) -> Result<(), Halt> {
        self.view.progress.stage = Stage::Done;
        self.apply(&self.view.node(self.content)?.exit, None)?;
        if self.content.is_campaign() {
            let node = self.view.progress.node.clone();
            self.events.emit(CampaignEvent::NodeCompleted { node });
        }
        Ok(())
    }

    /// Ends the run if the walker has fallen outside a fight, or has come to an end of the map.
    pub(crate) fn end_if_over(&mut self) -> Result<(), Halt> {
        if self.view.status != RunStatus::Active || self.view.open_attempt().is_ok() {
            return Ok(());
        }
        if self.view.walker.as_ref().is_some_and(Walker::has_fallen) {
            self.end_run(RunStatus::Failed);
        } else if self.view.progress.stage == Stage::Done
            && self.view.check_no_pending_fight().is_ok()
            && self.view.node(self.content)?.roads.is_empty()
        {
            self.follow(self.content.progression.end_of_map)?;
        }
        Ok(())
    }
}
