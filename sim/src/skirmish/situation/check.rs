//! What the hero whose turn it is may do, and why not.

use super::{Cast, Objection, Situation};
use crate::{
    combat::{CombatantId, EffectId},
    run::Command,
    skirmish::{ActionId, Aim, Routine, Square, Timing, map::Stop, setup::Price},
};

/// One use of an action, as [`Command::UseAction`] asks for it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ActionRequest {
    pub action: ActionId,
    pub target: Option<CombatantId>,
    pub others: Vec<CombatantId>,
    pub at: Option<Square>,
    pub slot: Option<u8>,
    pub spend: bool,
}

impl ActionRequest {
    pub fn at(action: ActionId, target: CombatantId) -> Self {
        Self { action, target: Some(target), ..Self::default() }
    }
}

impl From<ActionRequest> for Command {
    fn from(ActionRequest { action, target, others, at, slot, spend }: ActionRequest) -> Self {
        Self::UseAction { action, target, others, at, slot, spend }
    }
}

/// A command that has passed its check, with everything it left open settled.
pub(crate) enum Order {
    /// Last step first.
    Walk(Vec<Stop>),
    Act(ActionRequest, Checked),
    Escape(EffectId),
    EndTurn,
    Auto,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Checked {
    /// The action under way that this continues.
    pub routine: Option<Routine>,
    /// Which of the action's attacks it is.
    pub step: u32,
    /// Of that attack.
    pub cast: Cast,
    pub target: CombatantId,
    pub at: Option<Square>,
}

impl Situation<'_> {
    pub fn check(self, command: &Command) -> Result<(), Objection> {
        self.order(command).map(drop)
    }

    /// Commands worth checking: one move for each square, and one use of an action for each target.
    pub fn candidates(self) -> Vec<Command> {
        let Some(who) = self.hero() else { return Vec::new() };
        let mut commands = Vec::new();
        let kit = self.setup.kit(who);
        for (action, _) in kit.actions() {
            commands.extend(
                self.valid_targets(action)
                    .into_iter()
                    .map(|target| self.command(ActionRequest::at(action, target))),
            );
        }
        commands.extend(self.reach().into_iter().map(|(to, _)| Command::Move { to }));
        commands.extend([Command::Escape {}, Command::EndTurn {}, Command::AutoTurn {}]);
        commands
    }

    /// The plainest command that asks for a request.
    pub fn command(self, request: ActionRequest) -> Command {
        let who = self.state.turn.who;
        match request {
            ActionRequest { action, target: Some(target), .. }
                if request == ActionRequest::at(action, target) =>
            {
                if self.setup.poison_strike(who) == Some(action) {
                    Command::PoisonStrike { target }
                } else if self.attack_on(target) == Ok(action) {
                    Command::Attack { target: Some(target) }
                } else {
                    request.into()
                }
            }
            _ => request.into(),
        }
    }

    /// The action that [`Command::Attack`] means: the one under way, or else the hero's most
    /// damaging attack that costs nothing and can be made on this target.
    pub fn attack_on(self, target: CombatantId) -> Result<ActionId, Objection> {
        let turn = &self.state.turn;
        let under_way = turn.routine.map(|routine| routine.action);
        let mut refusal = None;
        for action in under_way.into_iter().chain(self.setup.kit(turn.who).attacks.iter().copied())
        {
            match self.check_request(&ActionRequest::at(action, target)) {
                Ok(_) => return Ok(action),
                Err(reason) => refusal = refusal.or(Some(reason)),
            }
        }
        Err(refusal.unwrap_or(Objection::NoSuchAction))
    }

    /// What pointing at a foe means: the hero's attack, or failing that a cantrip that reaches.
    pub fn default_action_on(self, target: CombatantId) -> Result<ActionId, Objection> {
        let actions = self.setup.kit(self.state.turn.who).actions();
        let cantrips = actions.filter(|(_, action)| action.is_save_cantrip());
        cantrips.fold(self.attack_on(target), |found, (id, _)| {
            found.or_else(|_| self.check_request(&ActionRequest::at(id, target)).map(|_| id))
        })
    }

    pub(crate) fn order(self, command: &Command) -> Result<Order, Objection> {
        let who = self.acting_hero()?;
        let act =
            |request| self.check_request(&request).map(|checked| Order::Act(request, checked));
        match *command {
            Command::Move { .. } if self.setup.map().is_none() => Err(Objection::NoMap),
            Command::Move { to } => self.steps(to).map(Order::Walk).ok_or(Objection::CannotReach),
            Command::Attack { target } => {
                let target = target.ok_or(Objection::NeedsTarget)?;
                act(ActionRequest::at(self.attack_on(target)?, target))
            }
            Command::PoisonStrike { target } => act(ActionRequest::at(
                self.setup.poison_strike(who).ok_or(Objection::NoPoisonStrike)?,
                target,
            )),
            Command::UseAction { action, target, ref others, at, slot, spend } => {
                act(ActionRequest { action, target, others: others.clone(), at, slot, spend })
            }
            Command::Escape {} if self.state.turn.actions == 0 => Err(Objection::AlreadyActed),
            Command::Escape {} => {
                self.bond(who).map(Order::Escape).ok_or(Objection::NothingToEscape)
            }
            Command::EndTurn {} => Ok(Order::EndTurn),
            Command::AutoTurn {} => Ok(Order::Auto),
            _ => Err(Objection::WrongKindOfFight),
        }
    }

    fn acting_hero(self) -> Result<CombatantId, Objection> {
        let over = self.state.outcome.is_some();
        self.hero().ok_or(if over { Objection::FightOver } else { Objection::NotHeroTurn })
    }

    /// The oldest effect on `who` that an action can break.
    pub(crate) fn bond(self, who: CombatantId) -> Option<EffectId> {
        self.effects_on(who)
            .find(|(_, effect)| effect.escape_dc.is_some())
            .map(|(active, _)| active.effect)
    }

    pub(crate) fn check_request(self, request: &ActionRequest) -> Result<Checked, Objection> {
        let who = self.acting_hero()?;
        let kit = self.setup.kit(who);
        let routine = self.state.turn.routine.filter(|routine| routine.action == request.action);
        let whole @ Routine { upcast, .. } = match routine {
            Some(routine) => routine,
            None => kit.routine(request.action, self.check_action(request.action, request.slot)?),
        };
        // A turn follows one series of attacks at a time, so a second would forfeit the first.
        let can_go_on = |begun: Routine| !self.valid_targets(begun.action).is_empty();
        if routine.is_none()
            && whole.attacks_left() > 1
            && self.state.turn.routine.is_some_and(can_go_on)
        {
            return Err(Objection::AttacksLeft);
        }
        let (spend, rider_slot) = (request.spend, self.check_rider_slot(who, request)?);
        let mut refusal = None;
        for step in whole.steps() {
            let cast =
                Cast { who, action: kit.part(request.action, step), upcast, spend, rider_slot };
            if cast.action != request.action && self.check_means(who, cast.action, None).is_err() {
                continue;
            }
            match self.check_aim(cast, request) {
                Ok((target, at)) => return Ok(Checked { routine, step, cast, target, at }),
                Err(reason) => refusal = refusal.or(Some(reason)),
            }
        }
        Err(refusal.unwrap_or(Objection::NoUsesLeft))
    }

    /// Whether the creature whose turn it is could begin an action, wherever its targets are.
    /// Gives the levels by which it would be upcast.
    #[inline]
    pub(crate) fn check_action(self, id: ActionId, slot: Option<u8>) -> Result<u8, Objection> {
        let turn = &self.state.turn;
        let kit = self.setup.kit(turn.who);
        match kit.creature.actions.get(id.index()).ok_or(Objection::NoSuchAction)?.time {
            Timing::Action if turn.actions == 0 => Err(Objection::AlreadyActed),
            Timing::Bonus if !turn.bonus => Err(Objection::BonusActionUsed),
            Timing::Free if turn.free_taken >> id.0 & 1 != 0 => Err(Objection::OnceATurn),
            Timing::Action | Timing::Bonus | Timing::Free => {
                if turn.slot_spent && matches!(kit.links[id.index()].price, Price::Slot(_)) {
                    return Err(Objection::OneSlotATurn);
                }
                self.check_means(turn.who, id, slot)
            }
            _ => Err(Objection::NotOnDemand),
        }
    }

    /// Whether `who` has what an action costs and requires. Gives the levels of its upcast.
    #[inline]
    pub(crate) fn check_means(
        self,
        who: CombatantId,
        id: ActionId,
        slot: Option<u8>,
    ) -> Result<u8, Objection> {
        let links = &self.setup.kit(who).links[id.index()];
        if links.requires.is_some_and(|effect| !self.bears(who, effect)) {
            return Err(Objection::EffectNeeded);
        }
        if links.follows != 0 && self.fighter(who).riders_used & links.follows == 0 {
            return Err(Objection::NothingToFollow);
        }
        let lacking = if matches!(links.price, Price::Slot(_)) {
            Objection::NoSlot
        } else {
            Objection::NoUsesLeft
        };
        self.payment(who, links.price, slot).map(|payment| payment.upcast).ok_or(lacking)
    }

    /// The slot that a request names for its riders. An action that costs a slot takes that one itself.
    fn check_rider_slot(
        self,
        who: CombatantId,
        request: &ActionRequest,
    ) -> Result<Option<u8>, Objection> {
        let is_spell =
            matches!(self.setup.kit(who).links[request.action.index()].price, Price::Slot(_));
        match request.slot.filter(|_| request.spend && !is_spell) {
            Some(level) if !self.rider_slots(who).contains(&level) => Err(Objection::NoSlot),
            slot => Ok(slot),
        }
    }

    fn check_aim(
        self,
        cast: Cast,
        request: &ActionRequest,
    ) -> Result<(CombatantId, Option<Square>), Objection> {
        let (who, action) = (cast.who, self.action(cast));
        let is_area = action.area.is_some() && self.setup.map().is_some();
        if !request.others.is_empty() && request.others.len() >= self.picks(cast) {
            return Err(Objection::TooManyTargets);
        }
        if let Some(at) = request.at.filter(|_| is_area) {
            return self.check_square(who, action, at).map(|()| (who, Some(at)));
        }
        let target = request
            .target
            .or((action.aim == Aim::User).then_some(who))
            .ok_or(Objection::NeedsTarget)?;
        self.check_target(who, cast.action, target)?;
        for (place, &other) in request.others.iter().enumerate() {
            if other == target || request.others[..place].contains(&other) {
                return Err(Objection::TargetRepeated);
            }
            self.check_target(who, cast.action, other)?;
        }
        Ok((target, is_area.then(|| self.square_of(target, who))))
    }

    /// Whether the turn has an action, or a usable bonus action, left in it.
    pub(crate) fn has_more_to_do(self) -> bool {
        let turn = &self.state.turn;
        let may_close_in = turn.movement > 0 && self.setup.map().is_some();
        let usable = |action| {
            let open = turn.routine.is_some_and(|routine| routine.action == action)
                || self.check_action(action, None).is_ok();
            open && (may_close_in || !self.valid_targets(action).is_empty())
        };
        // A bonus Dash or Disengage would be wasted if the turn ended with it.
        let hurrying = may_close_in && turn.hurried;
        self.fighter(turn.who).is_able()
            && (turn.actions > 0
                || hurrying
                || self.setup.kit(turn.who).actions().any(|(action, _)| usable(action)))
    }
}
