//! A seeded player who picks among the legal commands.

use augury_sim::{
    content::Content,
    dice::{Dice, Xorshift32},
    digest::Hex,
    run::{Command, View},
};

/// One turn in this many may give up the fight, so that most games get somewhere.
const PATIENCE: usize = 25;

pub struct Chooser(Xorshift32);

impl Chooser {
    pub fn new(seed: u64) -> Self {
        Self(Xorshift32::new(u32::from_le_bytes(Hex::of(&("chooser", seed)).0)))
    }

    /// A number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        let Ok(face) = self.0.roll(bound as u32);
        face as usize - 1
    }

    /// Absent once the run has ended.
    pub fn command(&mut self, view: &View, content: &Content) -> Option<Command> {
        let mut legal = view.legal(content);
        let gives_up = |command: &Command| {
            matches!(command, Command::Retreat {} | Command::Restart {} | Command::AbandonRun {})
        };
        if self.below(PATIENCE) > 0 && !legal.iter().all(gives_up) {
            legal.retain(|command| !gives_up(command));
        }
        (!legal.is_empty()).then(|| legal.swap_remove(self.below(legal.len())))
    }
}
