//! What the walker carries from duel to duel, by the mode's resource policy.

use super::{CampaignEvent, Walker};
use crate::{
    combat::Outcome,
    content::{Content, MissingResource, ResourceAction, ResourcePolicy, ResourceRule},
    duel::{Carried, Duel, Stats, WALKER},
    event::Sink,
    run::{Execution, Refusal, View},
};

/// One of the walker's resources. Only this gives an id its meaning; the policy gives it none.
#[derive(Clone, Copy, Debug)]
pub(super) struct Resource {
    id: &'static str,
    pub maximum: u32,
}

impl Resource {
    pub fn hp(stats: &Stats) -> Self {
        Self { id: Walker::RESOURCES[0], maximum: stats.hp }
    }

    fn energy(stats: &Stats) -> Self {
        Self { id: Walker::RESOURCES[1], maximum: stats.energy }
    }

    /// The only clamp. A change of maximum leaves the stored value alone until a duel starts.
    pub fn read(self, walker: &Walker) -> u32 {
        walker.resources.get(self.id).map_or(self.maximum, |&stored| stored.min(self.maximum))
    }

    /// What an action makes of `current`, or `None` if nothing crosses the boundary.
    fn after(self, action: Option<(&ResourceRule, ResourceAction)>, current: u32) -> Option<u32> {
        match action {
            None | Some((_, ResourceAction::PreserveCurrent)) => Some(current),
            Some((_, ResourceAction::ResetToMaximum)) => Some(self.maximum),
            Some((rule, ResourceAction::ResetToConfiguredValue)) => {
                Some(rule.configured_value.unwrap_or(current).min(self.maximum))
            }
            Some((_, ResourceAction::EncounterOnly)) => None,
        }
    }
}

impl Walker {
    /// The ids that a resource rule can name.
    pub const RESOURCES: [&str; 2] = ["hp", "energy"];

    /// Whether hit points, the one resource with a defeat threshold, have been left at it.
    pub(super) fn has_fallen(&self) -> bool {
        self.resources.get(Self::RESOURCES[0]) == Some(&0)
    }
}

impl ResourcePolicy {
    /// Whether the attempt after a defeat begins with other energy than the defeat left.
    pub(crate) fn renews_energy_on_retry(&self) -> bool {
        self.rules.get(Walker::RESOURCES[1]).is_some_and(|rule| {
            [rule.entry, rule.after(Outcome::Defeat, true)] != [ResourceAction::PreserveCurrent; 2]
        })
    }
}

impl View {
    pub(crate) fn check_resources(content: &Content) -> Result<(), Refusal> {
        let missing = content.resources.rules.iter().find(|(id, rule)| {
            rule.missing_resource == MissingResource::Error
                && !Walker::RESOURCES.contains(&id.as_str())
        });
        missing.map_or(Ok(()), |(id, _)| Err(Refusal::no_such("resource", id)))
    }

    pub(crate) fn check_rest(&self, content: &Content) -> Result<(), Refusal> {
        content.rest.ok_or(Refusal::RestNotAllowed)?;
        self.check_no_fight()?;
        let (current, hp) = self.hp(content)?;
        if current < hp.maximum { Ok(()) } else { Err(Refusal::NotWounded) }
    }

    pub(super) fn hp(&self, content: &Content) -> Result<(u32, Resource), Refusal> {
        let walker = self.walker()?;
        let resource = Resource::hp(&walker.duelist(content)?.stats);
        Ok((resource.read(walker), resource))
    }
}

impl Execution<'_> {
    /// Applies each resource's `entry` action, and gives what the duel begins with.
    pub(crate) fn carry_in(&mut self, stats: &Stats) -> Result<Carried, Refusal> {
        let [hp, energy] = [Resource::hp(stats), Resource::energy(stats)].map(|resource| {
            let current = resource.read(self.view.walker()?);
            let rule = self.content.resources.rules.get(resource.id);
            let value = resource.after(rule.map(|rule| (rule, rule.entry)), current);
            value.map(|value| self.store(resource, current, value)).transpose()
        });
        Ok(Carried { hp: hp?, energy: energy? })
    }

    /// Applies each resource's action for an outcome, or for a retry.
    pub(crate) fn carry_out(
        &mut self,
        stats: &Stats,
        duel: &Duel,
        outcome: Outcome,
        retry: bool,
    ) -> Result<(), Refusal> {
        let hp = duel.vitals[WALKER.index()].hp;
        for (resource, left) in [(Resource::hp(stats), hp), (Resource::energy(stats), duel.energy)]
        {
            let rule = self.content.resources.rules.get(resource.id);
            let action = rule.map(|rule| (rule, rule.after(outcome, retry)));
            if let Some(value) = resource.after(action, left) {
                self.store(resource, left, value)?;
            }
        }
        Ok(())
    }

    /// The walker sits a skirmish out, so no outcome touches them, but a `retry` action still does.
    pub(crate) fn reset_for_retry(&mut self) -> Result<(), Refusal> {
        let stats = self.view.walker()?.duelist(self.content)?.stats;
        for resource in [Resource::hp(&stats), Resource::energy(&stats)] {
            let current = resource.read(self.view.walker()?);
            let rule = self.content.resources.rules.get(resource.id);
            let Some(action) = rule.and_then(|rule| Some((rule, rule.retry?))) else { continue };
            if let Some(value) = resource.after(Some(action), current) {
                self.store(resource, current, value)?;
            }
        }
        Ok(())
    }

    pub(crate) fn rest(&mut self) -> Result<(), Refusal> {
        let rest = self.content.rest.ok_or(Refusal::RestNotAllowed)?;
        self.events.emit(CampaignEvent::Rested {});
        self.heal_percent(rest.heal_percent)?;
        self.pass_minutes(rest.minutes);
        Ok(())
    }

    pub(super) fn heal_percent(&mut self, percent: u32) -> Result<(), Refusal> {
        let (before, hp) = self.view.hp(self.content)?;
        let healed = before.saturating_add(hp.maximum.saturating_mul(percent).div_ceil(100));
        self.store(hp, before, healed.min(hp.maximum)).map(drop)
    }

    pub(super) fn hurt(&mut self, amount: u32) -> Result<(), Refusal> {
        let (before, hp) = self.view.hp(self.content)?;
        self.store(hp, before, before.saturating_sub(amount)).map(drop)
    }

    /// A resource stays unset for as long as it has never been short of full.
    fn store(&mut self, resource: Resource, before: u32, after: u32) -> Result<u32, Refusal> {
        let resources = &mut self.view.walker_mut()?.resources;
        if after != resource.maximum || resources.contains_key(resource.id) {
            resources.insert(resource.id.into(), after);
        }
        if before != after {
            let resource = resource.id.into();
            self.events.emit(CampaignEvent::ResourceChanged { resource, before, after });
        }
        Ok(after)
    }
}
