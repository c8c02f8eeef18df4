//! The knob that a user has chosen, followed through edits to the file.

use super::{Knob, KnobInfo};

/// A [`Knob`] names its entry by its place in a list, which changes when another is removed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChosenKnob {
    knob: Knob,
    label: String,
    /// How many knobs before it have the same label.
    namesakes_before: usize,
    /// How many knobs there were in all.
    among: usize,
}

impl ChosenKnob {
    pub fn new(knob: Knob, knobs: &[KnobInfo]) -> Option<Self> {
        let place = knobs.iter().position(|info| info.knob == knob)?;
        let label = knobs[place].label.clone();
        let namesakes_before = knobs[..place].iter().filter(|info| info.label == label).count();
        Some(Self { knob, label, namesakes_before, among: knobs.len() })
    }

    /// The same knob of an edited file: that of the same name, or else the one renamed in place.
    pub fn find<'a>(&self, knobs: &'a [KnobInfo]) -> Option<&'a KnobInfo> {
        let namesakes = knobs.iter().filter(|info| info.label == self.label);
        let renamed =
            || knobs.iter().find(|info| info.knob == self.knob && knobs.len() == self.among);
        namesakes.take(self.namesakes_before + 1).last().or_else(renamed)
    }
}
