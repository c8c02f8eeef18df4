//! Choosing among several actions by their expected value.

use crate::{
    combat::CombatantId,
    dice::Dice,
    skirmish::{
        Action, ActionId, Aim, Grant, Priority, Routine, SkirmishSink, Square, TargetRule, Timing,
        battle::{Battle, Step},
        map::Stop,
        setup::Price,
        situation::Cast,
    },
};

/// How one step of an action would best be taken.
#[derive(Clone, Copy, Debug)]
pub(super) struct Intent {
    pub worth: f64,
    pub target: CombatantId,
    pub at: Option<Square>,
    pub stop: Stop,
}

/// A whole action, ranked by its priority and then its worth.
#[derive(Clone, Copy, Debug)]
struct Choice {
    action: ActionId,
    upcast: u8,
    rank: (Priority, f64),
    /// For its first step, unless it is a multiattack.
    intent: Option<Intent>,
}

/// Of two actions that are worth the same, the one that spends less wins.
const PRICE_OF_A_USE: f64 = 0.05;

/// No turn has this many things to do. It bounds one whose actions keep granting more.
const MOST_DECISIONS: usize = 12;

impl<D: Dice, S: SkirmishSink, const RICH: bool> Battle<'_, D, S, RICH> {
    pub(super) fn play_considered_turn(&mut self, who: CombatantId) -> Step<D> {
        let (mut engaged, mut closed_in) = (self.state.turn.actions == 0, false);
        for _ in 0..MOST_DECISIONS {
            if !self.can_go_on(who) {
                return Ok(());
            }
            if let Some(routine) = self.state.turn.routine.take() {
                self.finish(who, routine, true, None)?;
            } else if let Some(choice) = self.decide(who) {
                engaged |= self.setup.action(who, choice.action).aim == Aim::Foe
                    && self.setup.action(who, choice.action).time == Timing::Action;
                self.take(who, choice)?;
            } else if !engaged && !std::mem::replace(&mut closed_in, true) {
                if self.state.turn.actions == 0 && self.setup.kit(who).standoff.is_some() {
                    break;
                }
                self.close_in(who)?;
            } else if !(engaged
                && self.is_worth_surging(who)
                && self.take_grant(who, Grant::Action)?)
            {
                break;
            }
        }
        if self.can_go_on(who) { self.keep_distance(who) } else { Ok(()) }
    }

    /// What to do next. A bonus action that sets something up comes before the action.
    fn decide(&mut self, who: CombatantId) -> Option<Choice> {
        let kit = self.setup.kit(who);
        let (mut main, mut minor) = (None, None);
        for (id, action) in kit.actions() {
            if let Ok(upcast) = self.now().check_action(id, None) {
                let best = if action.time == Timing::Action { &mut main } else { &mut minor };
                keep_better(best, self.weigh(who, id, upcast, 1));
            }
        }
        let (Some(main), Some(minor)) = (main, minor) else { return main.or(minor) };
        let takes_slot =
            |choice: Choice| matches!(kit.links[choice.action.index()].price, Price::Slot(_));
        let minor_first = if takes_slot(main) && takes_slot(minor) {
            minor.rank > main.rank
        } else {
            kit.punch(minor.action) == 0.0
        };
        Some(if minor_first { minor } else { main })
    }

    /// Takes the best of the actions to which `points` gives a cost, by worth for each point.
    pub fn take_best(
        &mut self,
        who: CombatantId,
        points: impl Fn(ActionId, &Action) -> Option<u8>,
    ) -> Step<D, Option<ActionId>> {
        let mut best = None;
        for (id, action) in self.setup.kit(who).actions() {
            if let Some(points) = points(id, action)
                && let Ok(upcast) = self.now().check_means(who, id, None)
            {
                keep_better(&mut best, self.weigh(who, id, upcast, points));
            }
        }
        best.map(|choice| self.take(who, choice).map(|()| choice.action)).transpose()
    }

    /// Uses an action that grants this, if there is one to hand.
    pub(super) fn take_grant(&mut self, who: CombatantId, grant: Grant) -> Step<D, bool> {
        let now = self.now();
        let usable = self.setup.kit(who).actions().filter(|&(id, action)| {
            action.grants == Some(grant)
                && now.is_willing(who, id)
                && now.check_action(id, None).is_ok()
        });
        let Some((action, _)) = usable.min_by_key(|(_, action)| action.time == Timing::Action)
        else {
            return Ok(false);
        };
        let upcast = self.commit(who, action, None, who, None).upcast;
        // Only the grant is wanted of an action that is not meant for its user.
        if self.setup.action(who, action).aim == Aim::Foe {
            self.grant(who, grant);
        } else {
            self.take_step(action, Cast::new(who, action, upcast), who, &[], None)?;
        }
        Ok(true)
    }

    fn is_worth_surging(&mut self, who: CombatantId) -> bool {
        let kit = self.setup.kit(who);
        kit.actions().any(|(id, action)| {
            action.grants == Some(Grant::Action) && self.now().check_action(id, None).is_ok()
        }) && kit.attacks.iter().any(|&attack| self.weigh(who, attack, 0, 1).is_some())
    }

    fn weigh(&mut self, who: CombatantId, id: ActionId, upcast: u8, points: u8) -> Option<Choice> {
        let (kit, now) = (self.setup.kit(who), self.now());
        let (action, links) = (kit.action(id), &kit.links[id.index()]);
        let rescues = action.heal.is_some()
            && self.setup.ids_of(kit.side).any(|ally| now.fighter(ally).is_down());
        if action.priority == Priority::Never
            || !(rescues || now.would_spend(who, links.price))
            || action.concentration && now.is_concentrating(who)
        {
            return None;
        }
        let spend = now.spends_on_riders(who);
        let (mut worth, mut last) = (0.0, None);
        for step in kit.routine(id, upcast).steps() {
            let part = kit.part(id, step);
            let intent = match last {
                Some((same, intent)) if same == part => intent,
                _ => self
                    .is_open(who, id, part)
                    .then(|| self.intend(Cast { spend, ..Cast::new(who, part, upcast) }))
                    .flatten(),
            };
            worth += intent.map_or(0.0, |intent: Intent| intent.worth);
            last = Some((part, intent));
        }
        let spent = match links.price {
            Price::Free => 0,
            Price::Pool { .. } => 1,
            Price::Slot(level) => level + upcast,
        };
        let rank =
            (action.priority, worth / (f64::from(points) + PRICE_OF_A_USE * f64::from(spent)));
        let intent = last.filter(|&(part, _)| part == id).and_then(|(_, intent)| intent);
        (worth > 0.0).then_some(Choice { action: id, upcast, rank, intent })
    }

    /// Whether a part of the action `whole` can be paid for, and may be.
    fn is_open(&self, who: CombatantId, whole: ActionId, part: ActionId) -> bool {
        let now = self.now();
        part == whole
            || now.would_spend(who, self.setup.kit(who).links[part.index()].price)
                && now.check_means(who, part, None).is_ok()
    }

    fn take(&mut self, who: CombatantId, choice: Choice) -> Step<D> {
        self.finish(
            who,
            self.setup.kit(who).routine(choice.action, choice.upcast),
            false,
            choice.intent,
        )
    }

    /// Takes each step that is left, moving and picking a target afresh for each.
    fn finish(
        &mut self,
        who: CombatantId,
        routine: Routine,
        mut committed: bool,
        mut known: Option<Intent>,
    ) -> Step<D> {
        let kit = self.setup.kit(who);
        for step in routine.steps() {
            let (action, spend) =
                (kit.part(routine.action, step), self.now().spends_on_riders(who));
            let cast = Cast { spend, ..Cast::new(who, action, routine.upcast) };
            while self.can_go_on(who)
                && self.is_open(who, routine.action, action)
                && let Some(Intent { mut target, at, mut stop, .. }) =
                    known.take().or_else(|| self.intend(cast))
            {
                if kit.targets == TargetRule::Random && kit.follows_rule(action) {
                    (target, stop) = self.pick_foe(who, kit, action)?.unwrap_or((target, stop));
                }
                if !self.walk(who, stop)? {
                    continue;
                }
                if !committed {
                    // An opportunity attack on the way may have cost it the means.
                    if self.now().check_means(who, routine.action, None).is_err() {
                        return Ok(());
                    }
                    self.commit(who, routine.action, None, target, at);
                    committed = true;
                }
                self.take_step(routine.action, cast, target, &[], at)?;
                if self.now().is_slowed(who) {
                    return Ok(());
                }
                break;
            }
        }
        Ok(())
    }
}

fn keep_better(best: &mut Option<Choice>, other: Option<Choice>) {
    if other.is_some_and(|other| best.is_none_or(|best| other.rank > best.rank)) {
        *best = other;
    }
}
