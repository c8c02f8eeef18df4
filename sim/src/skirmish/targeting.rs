//! Choosing a target before committing to it. It is the page's own state, and is never hashed.

use super::{ActionId, ActionRequest, Aim, Fighter, Situation, Square, Status};
use crate::{combat::CombatantId, run::Command};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Attack,
    Poison,
    Action(ActionId),
}

/// Whom an action would affect, when that does no good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waste {
    Nobody,
    OnlyAllies,
    Unhurt,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Targeting(Option<Selection>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Selection {
    mode: Mode,
    /// One for each valid target, by need if it heals, then by distance and id.
    requests: Vec<ActionRequest>,
    /// What confirming would do, but for the targets already picked.
    request: ActionRequest,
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
            situation
                .valid_targets(action)
                .into_iter()
                .map(move |target| ActionRequest::at(action, target))
        };
        let mut requests: Vec<_> = match mode {
            Mode::Attack => {
                let attack = |target| {
                    Some(ActionRequest::at(situation.default_action_on(target).ok()?, target))
                };
                situation.setup.ids().filter_map(attack).collect()
            }
            Mode::Poison => situation.setup.poison_strike(who).into_iter().flat_map(on).collect(),
            Mode::Action(action) => on(action).collect(),
        };
        requests.sort_by_key(|request| {
            let heals = situation.setup.action(who, request.action).heal.is_some();
            request.target.map(|target| {
                (heals.then(|| health(situation.fighter(target))), situation.distance(who, target))
            })
        });
        let at_own_feet = match mode {
            Mode::Action(action) => Some(ActionRequest {
                action,
                at: Some(situation.fighter(who).square),
                ..ActionRequest::default()
            }),
            _ => None,
        };
        if let Some(request) = requests
            .first()
            .cloned()
            .or(at_own_feet.filter(|request| situation.check_request(request).is_ok()))
        {
            self.0 = Some(Selection {
                mode,
                requests,
                request,
                picked: Vec::new(),
                turn: turn_of(situation),
            });
        }
    }

    /// Goes `step` targets on, or back, and wraps round.
    pub fn cycle(&mut self, step: i32) {
        let Some(Selection { requests, request, .. }) = &self.0 else { return };
        let place = requests
            .iter()
            .position(|other| other.target == request.target)
            .map_or(0, |place| place as i32 + step);
        let next = place.checked_rem_euclid(requests.len() as i32);
        if let Some(target) = next.and_then(|place| requests[place as usize].target) {
            self.select(target);
        }
    }

    /// Selects `target` if it is valid, and says whether it was.
    pub fn select(&mut self, target: CombatantId) -> bool {
        let Some(Selection { requests, request, .. }) = &mut self.0 else { return false };
        let found = requests.iter().find(|other| other.target == Some(target));
        found
            .map(|found| {
                *request =
                    ActionRequest { slot: request.slot, spend: request.spend, ..found.clone() }
            })
            .is_some()
    }

    /// Aims an area at a square if it may be, and says whether it was.
    pub fn aim(&mut self, at: Square, situation: &Situation) -> bool {
        let Some(Selection { request, .. }) = &mut self.0 else { return false };
        let aimed = ActionRequest { target: None, at: Some(at), ..request.clone() };
        let allowed = situation.check_request(&aimed).is_ok_and(|checked| checked.at.is_some());
        if allowed {
            *request = aimed;
        }
        allowed
    }

    /// Sets the level of the spell slot, and whether a hit spends on riders.
    pub fn pay_with(&mut self, slot: Option<u8>, spend: bool) {
        if let Some(Selection { request, picked, .. }) = &mut self.0 {
            (request.slot, request.spend) = (slot, spend);
            // The slot decides how many targets there may be.
            picked.clear();
        }
    }

    /// How many targets the player has yet to pick, the selected one included. It is 1 unless
    /// the action has several, and there are more than that to choose from.
    pub fn picks_left(&self, situation: &Situation) -> usize {
        let Some(Selection { requests, request, picked, .. }) = &self.0 else { return 0 };
        let picks =
            situation.check_request(request).map_or(1, |checked| situation.picks(checked.cast));
        if picks < requests.len() { picks.saturating_sub(picked.len()) } else { 1 }
    }

    /// Keeps the selected target and moves on to another, or says that it is time to confirm:
    /// this is the last, or it is being picked a second time, which leaves the rest to tactics.
    pub fn pick(&mut self, situation: &Situation) -> bool {
        let more = self.picks_left(situation) > 1;
        let Some(Selection { requests, request, picked, .. }) = &mut self.0 else { return false };
        let Some(target) = request.target.filter(|target| more && !picked.contains(target)) else {
            return false;
        };
        picked.push(target);
        let mut targets = requests.iter().filter_map(|request| request.target);
        targets.find(|other| !picked.contains(other)).is_some_and(|next| self.select(next))
    }

    /// Resets, and gives the command to send.
    pub fn confirm(&mut self, situation: &Situation) -> Option<Command> {
        let request = self.request()?;
        self.cancel();
        Some(situation.command(request))
    }

    /// Why confirming would be a waste, though the rules allow it.
    pub fn waste(&self, situation: &Situation) -> Option<Waste> {
        let preview = situation.preview(&self.request()?);
        let (setup, who) = (situation.setup, situation.hero()?);
        let action = setup.action(who, preview.action?);
        let mut affected = preview.affected.iter().map(|prospect| prospect.target);
        let is_unhurt = |target| {
            let vitals = situation.fighter(target).vitals;
            vitals.hp == vitals.max_hp
        };
        let only_heals = action.heal.is_some()
            && action.temp_hp.is_none()
            && action.effect.is_none()
            && action.grants.is_none();
        if preview.affected.is_empty() {
            Some(Waste::Nobody)
        } else if action.aim == Aim::Foe {
            affected
                .all(|target| setup.side(target) == setup.side(who))
                .then_some(Waste::OnlyAllies)
        } else {
            (only_heals && affected.all(is_unhurt)).then_some(Waste::Unhurt)
        }
    }

    pub fn cancel(&mut self) {
        self.0 = None;
    }

    /// Resets when a new turn has begun, or what was selected is no longer allowed.
    pub fn follow(&mut self, situation: &Situation) {
        self.0.take_if(|selection| {
            selection.turn != turn_of(situation)
                || situation.check_request(&selection.request).is_err()
        });
    }

    /// Absent while nothing is being targeted.
    pub fn mode(&self) -> Option<Mode> {
        self.0.as_ref().map(|selection| selection.mode)
    }

    /// What confirming would do, for [`Situation::preview`].
    pub fn request(&self) -> Option<ActionRequest> {
        let Selection { request, picked, .. } = self.0.as_ref()?;
        let others =
            picked.iter().copied().filter(|&other| Some(other) != request.target).collect();
        Some(ActionRequest { others, ..request.clone() })
    }

    pub fn selected(&self) -> Option<CombatantId> {
        self.request()?.target
    }

    /// The targets that the player has kept so far, in order.
    pub fn picked(&self) -> &[CombatantId] {
        self.0.as_ref().map_or(&[], |selection| &selection.picked)
    }

    /// The valid targets, in the order of cycling.
    pub fn targets(&self) -> Vec<CombatantId> {
        self.0
            .iter()
            .flat_map(|selection| &selection.requests)
            .filter_map(|request| request.target)
            .collect()
    }
}

/// Least for who most needs healing: the nearest to death, then the most wounded.
fn health(fighter: &Fighter) -> i64 {
    match fighter.status {
        Status::Dying { failures, .. } => -1 - i64::from(failures),
        _ => i64::from(fighter.vitals.hp) * 1000 / i64::from(fighter.vitals.max_hp.max(1)),
    }
}

fn turn_of(situation: &Situation) -> (u32, u16) {
    (situation.state.round, situation.state.turn.place)
}
