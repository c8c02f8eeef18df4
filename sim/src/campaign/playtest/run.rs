//! One campaign played by a bot, through the same commands as a player's.

use super::{Bot, bot::any};
use crate::{
    content::Content,
    dice::{SecretKey, Xorshift32},
    digest::Revision,
    event::Event,
    forecast::trial_seed,
    run::{Command, Refusal, RunOptions, RunStatus, State},
};

pub struct BotRun<'a> {
    pub state: State,
    content: &'a Content,
    bot: Bot,
    whim: Xorshift32,
}

impl<'a> BotRun<'a> {
    /// Run number `index` of a seed. Its class and its secret stream depend on those two alone.
    pub fn start(content: &'a Content, bot: Bot, seed: u32, index: u32) -> Result<Self, Refusal> {
        let mut whim = Xorshift32::new(trial_seed(seed, index));
        let class = any(content.classes.keys(), &mut whim).cloned();
        let key = SecretKey::from_seed(u64::from(seed) << 32 | u64::from(index));
        let options = RunOptions { class, ..RunOptions::default() };
        let (state, _) = State::start(content, Revision::default(), &options, key)?;
        Ok(Self { state, content, bot, whim })
    }

    /// What the bot would do now. Absent once the run has ended, or at a dead end.
    pub fn next_command(&mut self) -> Option<Command> {
        let view = &self.state.view;
        (view.status == RunStatus::Active)
            .then(|| self.bot.command(view, self.content, &mut self.whim))?
    }

    pub fn apply(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        let (state, events) = self.state.apply(self.content, command)?;
        self.state = state;
        Ok(events)
    }
}
