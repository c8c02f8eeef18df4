//! Checks policies, and makes a scenario of each game mode.

use augury_sim::{
    campaign::Walker,
    content::{
        Catalog, Content, DiceMode, MissingResource, ProgressionPolicy, ResourceAction,
        ResourcePolicy, Rest, Retry, Transition,
    },
};
use serde::Deserialize;

use super::Check;
use crate::KeyPath;

/// The one mode of a pack that defines none.
const USUAL_MODE: &str = "campaign";

#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, rename_all = "camelCase")]
pub(super) struct ModeFile {
    name: Option<String>,
    description: Option<String>,
    progression: Option<String>,
    resources: Option<String>,
    dice: DiceMode,
    allow_branches: Option<bool>,
    allow_restart: bool,
    rest: Option<Rest>,
}

pub(super) fn compile(check: &mut Check, mut content: Content) -> Catalog<Content> {
    let source = check.source;
    if source.title.is_none() {
        check.lacks("a `title`");
    }
    let title = check.one(source.title.as_ref(), |check, title, at| {
        *title = check.faults.name(at, title);
    });
    content.title = title.unwrap_or_default();
    content.description = check.one(source.description.as_ref(), |c, text, at| c.text(at, text));
    check.each(&source.progression_policies, Check::progression_policy);
    check.each(&source.resource_policies, Check::resource_policy);

    if source.modes.is_empty() {
        let usual = check.mode(&ModeFile::default(), &KeyPath::root(), &content);
        return Catalog::from([(USUAL_MODE.into(), usual)]);
    }
    check.compile(&source.modes, |check, mode, at| Some(check.mode(mode, at, &content)))
}

impl Check<'_> {
    fn mode(&mut self, mode: &ModeFile, at: &KeyPath, shared: &Content) -> Content {
        let source = self.source;
        let progression = mode.progression.as_ref().and_then(|id| {
            let at = at.key("progression");
            self.refers(&at, "progression policy", id, &source.progression_policies)
        });
        let resources = mode.resources.as_ref().and_then(|id| {
            self.refers(&at.key("resources"), "resource policy", id, &source.resource_policies)
        });
        if let Some(Rest { minutes, heal_percent }) = mode.rest {
            self.amount(&at.key("rest").key("minutes"), minutes);
            self.faults.bounded(&at.key("rest").key("healPercent"), heal_percent, 1..=100);
        }
        let mut description = mode.description.clone();
        description.iter_mut().for_each(|text| self.text(&at.key("description"), text));
        Content {
            mode: mode.name.as_ref().map(|name| self.faults.name(&at.key("name"), name)),
            description: description.or_else(|| shared.description.clone()),
            dice: mode.dice,
            allow_restart: mode.allow_restart,
            allow_branches: mode.allow_branches.unwrap_or(true),
            progression: progression.cloned().unwrap_or_default(),
            resources: resources.cloned().unwrap_or_default(),
            rest: mode.rest,
            ..shared.clone()
        }
    }

    fn progression_policy(&mut self, policy: &mut ProgressionPolicy, at: &KeyPath) {
        if policy.encounter_retry == Retry::Disabled
            && !policy.retryable_encounter_outcomes.is_empty()
        {
            let cause = "outcomes cannot be retryable while `encounterRetry` is `Disabled`";
            self.faults.error(&at.key("retryableEncounterOutcomes"), cause);
        }
        if policy.end_of_map == Transition::Continue {
            self.faults.error(&at.key("endOfMap"), "there is nowhere to continue to from there");
        }
    }

    fn resource_policy(&mut self, policy: &mut ResourcePolicy, at: &KeyPath) {
        for (id, rule) in &policy.rules {
            let at = at.key("rules").key(id);
            if rule.missing_resource == MissingResource::Error {
                self.among(&at, "resource", id, Walker::RESOURCES.into_iter());
            }
            let actions = [rule.entry, rule.victory, rule.defeat, rule.draw, rule.abandoned];
            let mut actions = actions.into_iter().chain(rule.retry);
            if rule.configured_value.is_none()
                && actions.any(|action| action == ResourceAction::ResetToConfiguredValue)
            {
                self.faults.error(&at, "`ResetToConfiguredValue` needs a `configuredValue`");
            }
        }
    }
}
