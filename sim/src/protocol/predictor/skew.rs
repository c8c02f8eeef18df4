//! A prediction that is wrong on purpose, to show what a correction looks like.

use crate::{
    content::Content,
    dice::Dice,
    run::{Command, Prediction, View},
};

/// Far more than it takes to change a roll that matters.
const MOST_DRAWS_SKIPPED: u32 = 32;

/// Predicts from further along the open dice, until the events differ from the honest ones.
/// There is no such prediction for sealed dice, or for a command that rolls nothing.
pub(super) fn mispredict(
    view: &View,
    content: &Content,
    command: &Command,
    honest: &Prediction,
) -> Option<Prediction> {
    let mut view = view.clone();
    for _ in 0..MOST_DRAWS_SKIPPED {
        let Ok(_) = view.attempt.as_mut()?.dice.as_mut()?.draw();
        let skewed = view.predict(content, command).ok()?;
        if skewed.events != honest.events {
            return Some(skewed);
        }
    }
    None
}
