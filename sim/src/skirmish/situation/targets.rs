//! Whom an action may be aimed at, and whom it then affects.

use super::{Cast, Objection, Situation};
use crate::{
    combat::CombatantId,
    skirmish::{
        Action, ActionId, Aim, Condition, Side, Square, Status,
        map::{Blast, Grid},
    },
};

/// How many an area catches when there is no map and the action does not say.
const USUAL_CATCH: u8 = 2;

impl Action {
    /// How far off a creature may be for the action to be aimed at it.
    #[inline]
    pub(crate) fn aiming_range(&self) -> u16 {
        match self.area {
            Some(area) if !area.is_placed(self.range) => area.size.into(),
            _ => self.max_range(),
        }
    }

    /// How many it affects, unless it is an area on a map.
    #[inline]
    pub(crate) fn target_count(&self, upcast: u8) -> usize {
        let usual = if self.area.is_some() { USUAL_CATCH } else { 1 };
        let each_level = self.upcast.map_or(0, |upcast| upcast.targets);
        usize::from(self.targets.unwrap_or(usual)) + usize::from(each_level) * usize::from(upcast)
    }

    #[inline]
    pub(crate) fn side_aimed_at(&self, own: Side) -> Side {
        if self.aim == Aim::Foe { own.other() } else { own }
    }
}

impl Situation<'_> {
    /// Those at whom the hero whose turn it is could use an action now, by distance and then id.
    pub fn valid_targets(self, action: ActionId) -> Vec<CombatantId> {
        let who = self.state.turn.who;
        let allowed = |&target: &CombatantId| {
            self.check_request(&super::ActionRequest::at(action, target)).is_ok()
        };
        let mut targets: Vec<_> = self.setup.ids().filter(allowed).collect();
        targets.sort_by_key(|&target| (self.distance(who, target), target));
        targets
    }

    /// In the fight, and not defeated.
    #[inline]
    pub(crate) fn is_present(self, who: CombatantId) -> bool {
        !matches!(self.fighter(who).status, Status::Defeated | Status::Waiting)
    }

    pub(crate) fn check_target(
        self,
        who: CombatantId,
        id: ActionId,
        target: CombatantId,
    ) -> Result<(), Objection> {
        let action = self.setup.action(who, id);
        let side = action.side_aimed_at(self.setup.side(who));
        let fits = self.state.fighters.get(target.index()).is_some_and(|fighter| {
            fighter.status != Status::Waiting && self.setup.side(target) == side
        });
        match action.aim {
            Aim::User if target != who => Err(Objection::OnlyOnSelf),
            Aim::Foe if !fits => Err(Objection::NotAFoe),
            Aim::Ally if !fits => Err(Objection::NotAnAlly),
            _ if !self.is_present(target) => Err(Objection::TargetDefeated),
            _ if self.distance(who, target) > action.aiming_range().max(1) => {
                Err(Objection::OutOfRange)
            }
            _ if !self.sees(who, target) => Err(Objection::OutOfSight),
            _ => self.check_fitness(who, id, target),
        }
    }

    /// What, wherever the two stand, may bar an action against a target.
    #[inline]
    pub(crate) fn check_fitness(
        self,
        who: CombatantId,
        id: ActionId,
        target: CombatantId,
    ) -> Result<(), Objection> {
        let kit = self.setup.kit(who);
        let (action, links) = (kit.action(id), &kit.links[id.index()]);
        let held = || {
            let own = self.state.effects.all().iter().filter(move |active| active.source == who);
            own.filter(|active| [links.effect, links.save_effect].contains(&Some(active.effect)))
                .map(|active| active.bearer)
        };
        if action.aim == Aim::Foe && self.is_charmed_by(who, target) {
            Err(Objection::Charmed)
        } else if !action.against.is_empty()
            && !self.fighter(target).conditions.meets(action.against)
        {
            Err(Objection::TargetUnfit)
        } else if action
            .holds
            .is_some_and(|most| held().count() >= most.into() && held().all(|one| one != target))
        {
            Err(Objection::HoldingAnother)
        } else {
            // The setup has ruled out every other reason.
            self.check_skill(who, id, target).map_err(|_| Objection::AlreadyAfflicted)
        }
    }

    #[inline]
    pub(crate) fn is_charmed_by(self, who: CombatantId, other: CombatantId) -> bool {
        self.fighter(who).conditions.contains(Condition::Charmed)
            && self.sources(who, Condition::Charmed).any(|source| source == other)
    }

    /// Where an area aimed at `target` goes: its square that is nearest the user.
    pub(crate) fn square_of(self, target: CombatantId, user: CombatantId) -> Square {
        let (space, from) = (self.space(target), self.space(user));
        let hidden =
            |square: Square| self.setup.grid().is_some_and(|grid| !grid.sees(from, square.into()));
        let nearest =
            space.squares().min_by_key(|&square| (hidden(square), from.distance(square.into())));
        nearest.unwrap_or(space.corner)
    }

    pub(crate) fn check_square(
        self,
        who: CombatantId,
        action: &Action,
        at: Square,
    ) -> Result<(), Objection> {
        let (Some(map), Some(grid), Some(area)) =
            (self.setup.map(), self.setup.grid(), action.area)
        else {
            return Err(Objection::NeedsTarget);
        };
        let placed = area.is_placed(action.range);
        if !map.contains(at) || placed && self.space(who).distance(at.into()) > action.range {
            return Err(Objection::OutOfRange);
        }
        if placed && !grid.sees(at.into(), self.space(who)) {
            Err(Objection::OutOfSight)
        } else {
            Ok(())
        }
    }

    /// Whether an area spares `other` wherever it stands.
    #[inline]
    pub(crate) fn spares(self, who: CombatantId, action: &Action, other: CombatantId) -> bool {
        let selective = action.aim != Aim::Foe || action.area.is_some_and(|area| area.selective);
        !self.is_present(other)
            || selective && self.setup.side(other) != action.side_aimed_at(self.setup.side(who))
    }

    /// An area that starts at its user includes the user only when it is meant to do good.
    #[inline]
    pub(crate) fn is_caught(
        self,
        grid: &Grid,
        blast: &Blast,
        who: CombatantId,
        action: &Action,
        other: CombatantId,
    ) -> bool {
        other == who && action.aim != Aim::Foe && !blast.placed
            || blast.covers(grid, self.space(other))
    }

    /// How many targets a player may name. Whom an area catches is not for them to say.
    pub(crate) fn picks(self, cast: Cast) -> usize {
        let action = self.action(cast);
        let sweeps =
            action.area.is_some() && (self.setup.map().is_some() || action.aim == Aim::Foe);
        if sweeps { 1 } else { action.target_count(cast.upcast) }
    }

    /// Appends everybody whom `cast` affects, in the order in which it does. `picked` are the
    /// targets that a player named before `target`.
    pub(crate) fn gather(
        self,
        cast: Cast,
        target: CombatantId,
        picked: &[CombatantId],
        at: Option<Square>,
        affected: &mut Vec<CombatantId>,
    ) {
        let (who, action) = (cast.who, self.action(cast));
        if let (Some(grid), Some(area), Some(at)) = (self.setup.grid(), action.area, at) {
            let blast = Blast::new(area, action.range, self.space(who), at);
            return affected.extend(self.setup.ids().filter(|&other| {
                !self.spares(who, action, other) && self.is_caught(grid, &blast, who, action, other)
            }));
        }
        let (first, count) = (affected.len(), action.target_count(cast.upcast));
        affected.extend(picked.iter().chain([&target]));
        let named = picked.len() + 1;
        if count == named {
            return;
        }
        let others = self.setup.ids_of(self.setup.side(target)).filter(|&other| {
            let spared = action.aim == Aim::Foe && !self.fighter(other).is_standing();
            let named = other == target || picked.contains(&other);
            !named && !spared && self.check_target(who, cast.action, other).is_ok()
        });
        affected.extend(others);
        let others = &mut affected[first + named..];
        if action.area.is_some() && action.aim == Aim::Foe {
            // With no map, those listed next after the target are taken to stand beside it.
            others.rotate_left(others.partition_point(|&other| other < target));
        } else if others.len() > count - named {
            let worth = |other| self.worth(cast, other);
            others.sort_unstable_by(|&one, &other| {
                worth(other).total_cmp(&worth(one)).then(one.cmp(&other))
            });
        }
        affected.truncate(first + count);
    }
}
