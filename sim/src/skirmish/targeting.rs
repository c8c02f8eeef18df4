//! Choosing a target before committing to it. It is the page's own state, and is never hashed.

use super::{ActionId, Deed, Situation, Square};
use crate::{combat::CombatantId, run::Command};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Attack,
    Poison,
    Action(ActionId),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Targeting(Option<Selection>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Selection {
    mode: Mode,
    /// One for each valid target, by distance and then id.
    deeds: Vec<Deed>,
    /// What confirming would do, but for the targets already picked.
    deed: Deed,
    /// For an action with several targets.
    picked: Vec<CombatantId>,
    /// The round and the place in it of the turn that this belongs to.
    turn: (u32, u16),
}

impl Targeting {
    /// Selects the first valid target. With none, nothing changes, unless the action is an area
    /// that can still be aimed at a square.
    pub fn begin(&mut self, mode: Mode, situation: &Situation) {
        let Some(who) = situation.hero() else { return };
        let on = |action| {
            situation.valid_targets(action).into_iter().map(move |target| Deed::at(action, target))
        };
        let mut deeds: Vec<_> = match mode {
            Mode::Attack => {
                let attack = |target| Some(Deed::at(situation.attack_on(target).ok()?, target));
                situation.setup.ids().filter_map(attack).collect()
            }
            Mode::Poison => situation.setup.poison_strike(who).into_iter().flat_map(on).collect(),
            Mode::Action(action) => on(action).collect(),
        };
        deeds.sort_by_key(|deed| deed.target.map(|target| situation.distance(who, target)));
        let at_own_feet = match mode {
            Mode::Action(action) => {
                Some(Deed { action, at: Some(situation.fighter(who).square), ..Deed::default() })
            }
            _ => None,
        };
        if let Some(deed) =
            deeds.first().cloned().or(at_own_feet.filter(|deed| situation.check_deed(deed).is_ok()))
        {
            self.0 =
                Some(Selection { mode, deeds, deed, picked: Vec::new(), turn: turn_of(situation) });
        }
    }

    /// Goes `step` targets on, or back, and wraps round.
    pub fn cycle(&mut self, step: i32) {
        let Some(Selection { deeds, deed, .. }) = &self.0 else { return };
        let place = deeds
            .iter()
            .position(|other| other.target == deed.target)
            .map_or(0, |place| place as i32 + step);
        let next = place.checked_rem_euclid(deeds.len() as i32);
        if let Some(target) = next.and_then(|place| deeds[place as usize].target) {
            self.select(target);
        }
    }

    /// Selects `target` if it is valid, and says whether it was.
    pub fn select(&mut self, target: CombatantId) -> bool {
        let Some(Selection { deeds, deed, .. }) = &mut self.0 else { return false };
        let found = deeds.iter().find(|other| other.target == Some(target));
        found
            .map(|found| *deed = Deed { slot: deed.slot, spend: deed.spend, ..found.clone() })
            .is_some()
    }

    /// Aims an area at a square if it may be, and says whether it was.
    pub fn aim(&mut self, at: Square, situation: &Situation) -> bool {
        let Some(Selection { deed, .. }) = &mut self.0 else { return false };
        let aimed = Deed { target: None, at: Some(at), ..deed.clone() };
        let allowed = situation.check_deed(&aimed).is_ok_and(|checked| checked.at.is_some());
        if allowed {
            *deed = aimed;
        }
        allowed
    }

    /// Sets the level of the spell slot, and whether a hit spends on riders.
    pub fn pay_with(&mut self, slot: Option<u8>, spend: bool) {
        if let Some(Selection { deed, picked, .. }) = &mut self.0 {
            (deed.slot, deed.spend) = (slot, spend);
            // The slot decides how many targets there may be.
            picked.clear();
        }
    }

    /// How many targets the player has yet to pick, the selected one included. It is 1 unless
    /// the action has several, and there are more than that to choose from.
    pub fn picks_left(&self, situation: &Situation) -> usize {
        let Some(Selection { deeds, deed, picked, .. }) = &self.0 else { return 0 };
        let picks = situation.check_deed(deed).map_or(1, |checked| situation.picks(checked.cast));
        if picks < deeds.len() { picks.saturating_sub(picked.len()) } else { 1 }
    }

    /// Keeps the selected target and moves on to another, or says that it is time to confirm:
    /// this is the last, or it is being picked a second time, which leaves the rest to tactics.
    pub fn pick(&mut self, situation: &Situation) -> bool {
        let more = self.picks_left(situation) > 1;
        let Some(Selection { deeds, deed, picked, .. }) = &mut self.0 else { return false };
        let Some(target) = deed.target.filter(|target| more && !picked.contains(target)) else {
            return false;
        };
        picked.push(target);
        let mut targets = deeds.iter().filter_map(|deed| deed.target);
        targets.find(|other| !picked.contains(other)).is_some_and(|next| self.select(next))
    }

    /// Resets, and gives the command to send.
    pub fn confirm(&mut self) -> Option<Command> {
        let (deed, mode) = (self.deed()?, self.0.take()?.mode);
        Some(match (mode, &deed) {
            (Mode::Attack, &Deed { target, at: None, spend: false, .. })
                if deed.others.is_empty() =>
            {
                Command::Attack { target }
            }
            (Mode::Poison, &Deed { target: Some(target), .. }) => Command::PoisonStrike { target },
            _ => deed.into(),
        })
    }

    pub fn cancel(&mut self) {
        self.0 = None;
    }

    /// Resets when a new turn has begun, or what was selected is no longer allowed.
    pub fn follow(&mut self, situation: &Situation) {
        self.0.take_if(|selection| {
            selection.turn != turn_of(situation) || situation.check_deed(&selection.deed).is_err()
        });
    }

    /// Absent while nothing is being targeted.
    pub fn mode(&self) -> Option<Mode> {
        self.0.as_ref().map(|selection| selection.mode)
    }

    /// What confirming would do, for [`Situation::preview`].
    pub fn deed(&self) -> Option<Deed> {
        let Selection { deed, picked, .. } = self.0.as_ref()?;
        let others = picked.iter().copied().filter(|&other| Some(other) != deed.target).collect();
        Some(Deed { others, ..deed.clone() })
    }

    pub fn selected(&self) -> Option<CombatantId> {
        self.deed()?.target
    }

    /// The valid targets, in the order of cycling.
    pub fn targets(&self) -> Vec<CombatantId> {
        self.0
            .iter()
            .flat_map(|selection| &selection.deeds)
            .filter_map(|deed| deed.target)
            .collect()
    }
}

fn turn_of(situation: &Situation) -> (u32, u16) {
    (situation.state.round, situation.state.turn.place)
}
