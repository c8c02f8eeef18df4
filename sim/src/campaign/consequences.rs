//! Applies authored consequences, and holds the only writers of reputation and game time.

use super::{CampaignEvent, ReputationChange, TICKS_PER_MINUTE};
use crate::{
    content::{Consequence, part},
    duel::CardId,
    event::Sink,
    run::{Execution, Halt, Refusal},
};

impl Execution<'_> {
    /// Applies consequences in order. `card` is the one picked with a choice.
    pub(crate) fn apply(
        &mut self,
        consequences: &[Consequence],
        card: Option<CardId>,
    ) -> Result<(), Halt> {
        for consequence in consequences {
            match consequence {
                Consequence::Flag(flag) => self.set_flag(flag, true),
                Consequence::Unflag(flag) => self.set_flag(flag, false),
                Consequence::Reputation(changes) => {
                    changes.iter().try_for_each(|(id, &by)| self.change_reputation(id, by))?;
                }
                Consequence::Lore(lore) => self.unlock_lore(lore),
                Consequence::Wallet(changes) => {
                    changes.iter().for_each(|(id, &by)| self.change_wallet(id, by.into()));
                }
                Consequence::HealPercent(percent) => self.heal_percent(*percent)?,
                Consequence::Hurt(amount) => self.hurt(*amount)?,
                Consequence::Minutes(minutes) => self.pass_minutes(*minutes),
                Consequence::GainCard(slug) => self.gain_card(slug, false)?,
                Consequence::LendCard(slug) => self.gain_card(slug, true)?,
                Consequence::UpgradeCard
                | Consequence::InscribeCard(_)
                | Consequence::RemoveCard => {
                    self.rework_card(card.ok_or(Refusal::PickACard)?, consequence)?;
                }
                Consequence::StartQuest(quest) => self.start_quest(quest),
                Consequence::FinishStep { quest, step } => self.finish_step(quest, step),
                Consequence::Fight(encounter) => {
                    self.view.progress.challenges.push(encounter.clone());
                    self.events.emit(CampaignEvent::Challenged { encounter: encounter.clone() });
                }
                Consequence::If { when, then, otherwise } => {
                    let holds = self.view.meets_all(self.content, when);
                    self.apply(if holds { then } else { otherwise }, card)?;
                }
            }
        }
        Ok(())
    }

    pub(crate) fn pass_minutes(&mut self, minutes: u32) {
        self.pass_time(minutes.saturating_mul(TICKS_PER_MINUTE));
    }

    /// All game time passes here.
    pub(crate) fn pass_time(&mut self, ticks: u32) {
        let before = self.view.progress.ticks;
        let after = before.saturating_add(ticks);
        if after != before {
            self.view.progress.ticks = after;
            self.events.emit(CampaignEvent::TimePassed { before, after });
            let [from, to] = [before, after].map(|ticks| ticks / TICKS_PER_MINUTE);
            self.view.world.escalate(from, to - from, &mut self.events);
        }
    }

    /// All reputation changes here.
    fn change_reputation(&mut self, id: &str, delta: i32) -> Result<(), Refusal> {
        let faction = part(&self.content.factions, "faction", id)?;
        let before = self.view.progress.reputation_with(id);
        let after = before.saturating_add(delta);
        self.view.progress.reputation.insert(id.into(), after);
        let change = ReputationChange::new(id, faction, before, after);
        self.events.emit(CampaignEvent::ReputationChanged { change });
        Ok(())
    }

    pub(super) fn change_wallet(&mut self, currency: &str, by: i64) {
        let before = self.view.progress.balance(currency);
        let after = (i64::from(before) + by).clamp(0, u32::MAX.into()) as u32;
        self.view.progress.wallet.insert(currency.into(), after);
        self.events.emit(CampaignEvent::WalletChanged { currency: currency.into(), before, after });
    }

    fn set_flag(&mut self, flag: &str, set: bool) {
        let flags = &mut self.view.progress.flags;
        if if set { flags.insert(flag.into()) } else { flags.remove(flag) } {
            self.events.emit(CampaignEvent::FlagChanged { flag: flag.into(), set });
        }
    }

    fn unlock_lore(&mut self, lore: &String) {
        if !self.view.progress.lore.contains(lore) {
            self.view.progress.lore.push(lore.clone());
            self.events.emit(CampaignEvent::LoreUnlocked { lore: lore.clone() });
        }
    }
}
