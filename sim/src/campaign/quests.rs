//! Quests: begun, advanced a step at a time, and completed for tree points.

use super::{CampaignEvent, QuestProgress};
use crate::{
    content::{Content, Quest, QuestStep, part},
    event::Sink,
    run::{Execution, Halt, View},
};

impl QuestProgress {
    /// What is to be done next, if anything is.
    pub fn present_step<'a>(&self, quest: &'a Quest) -> Option<&'a QuestStep> {
        quest.steps.get(self.step as usize)
    }
}

impl View {
    pub(super) fn is_on_step(&self, content: &Content, id: &str, step: &str) -> bool {
        let quest = self.progress.quest(id).zip(content.quests.get(id));
        let present = quest.and_then(|(progress, quest)| progress.present_step(quest));
        present.is_some_and(|present| present.id == step)
    }
}

impl Execution<'_> {
    pub(super) fn start_quest(&mut self, id: &str) {
        if self.view.progress.quest(id).is_none() {
            let begun = QuestProgress { id: id.into(), step: 0, completed: false };
            self.view.progress.quests.push(begun);
            self.events.emit(CampaignEvent::QuestStarted { quest: id.into() });
        }
    }

    pub(super) fn finish_step(&mut self, id: &str, step: &str) {
        if self.view.is_on_step(self.content, id, step)
            && let Some(quest) = self.view.progress.quests.iter_mut().find(|quest| quest.id == id)
        {
            let (before, after) = (quest.step, quest.step + 1);
            quest.step = after;
            self.events.emit(CampaignEvent::QuestAdvanced { quest: id.into(), before, after });
        }
    }

    /// Completes each quest that has no step left, including any that another's rewards finish.
    ///
    /// An encounter never changes tree points, so a quest that a victory finishes is completed by
    /// the player's next move on the map, or by the completion of the run.
    pub(crate) fn complete_quests(&mut self) -> Result<(), Halt> {
        let quests = &self.content.quests;
        while let Some(due) = self.view.progress.quests.iter_mut().find(|progress| {
            let quest = quests.get(&progress.id);
            !progress.completed && quest.is_some_and(|quest| progress.present_step(quest).is_none())
        }) {
            due.completed = true;
            let (id, quest) = (due.id.clone(), part(quests, "quest", &due.id)?);
            let walker = self.view.walker_mut()?;
            let points_before = walker.points;
            walker.points = points_before.saturating_add(quest.points);
            let points_after = walker.points;
            self.events.emit(CampaignEvent::QuestCompleted {
                quest: id,
                points_before,
                points_after,
            });
            self.apply(&quest.rewards, None)?;
        }
        Ok(())
    }
}
