//! A skirmish played by hand: the heroes take orders, and the monsters' turns follow.

use super::{Battle, Step, Workspace};
use crate::{
    combat::{CombatEvent, Outcome},
    dice::Dice,
    run::Command,
    skirmish::{
        ActionRequest, Objection, Side, Situation, Skirmish, SkirmishSetup, SkirmishSink, Square,
        situation::{Checked, Order},
    },
};

impl Skirmish {
    /// Rolls initiative, and plays on to the first turn of a hero.
    pub fn start<D: Dice>(
        setup: &SkirmishSetup,
        dice: &mut D,
        events: &mut impl SkirmishSink,
    ) -> Result<Self, D::Error> {
        let mut state = setup.opening().clone();
        // Only a hero's move can spring a trap, and none is made here.
        state.with_battle(setup, &mut Vec::new(), dice, events, |battle| {
            battle.roll_initiative()?;
            battle.await_hero()
        })?;
        Ok(state)
    }

    /// Carries out a hero's command, and plays on until a hero has a choice to make. A refusal
    /// changes nothing and draws no die.
    pub fn obey<D: Dice>(
        &mut self,
        setup: &SkirmishSetup,
        command: &Command,
        traps: &mut Vec<Square>,
        dice: &mut D,
        events: &mut impl SkirmishSink,
    ) -> Result<Result<(), D::Error>, Objection> {
        let order = Situation::new(setup, self).order(command)?;
        Ok(self.with_battle(setup, traps, dice, events, |battle| battle.obey(order)))
    }

    /// The heroes leave by choice.
    pub fn retreat(&mut self, events: &mut impl SkirmishSink) {
        self.outcome = Some(Outcome::Abandoned);
        events.emit(CombatEvent::FightEnded { outcome: Outcome::Abandoned });
    }

    fn with_battle<D: Dice, S: SkirmishSink>(
        &mut self,
        setup: &SkirmishSetup,
        traps: &mut Vec<Square>,
        dice: &mut D,
        events: &mut S,
        steps: impl FnOnce(&mut Battle<D, S, true>) -> Step<D>,
    ) -> Step<D> {
        let work = &mut Workspace::default();
        work.survey(Situation::new(setup, self));
        steps(&mut Battle { setup, state: self, work, traps, dice, events })
    }
}

impl<D: Dice, S: SkirmishSink> Battle<'_, D, S, true> {
    fn obey(&mut self, order: Order) -> Step<D> {
        let who = self.state.turn.who;
        let ends_turn = matches!(order, Order::EndTurn | Order::Auto);
        match order {
            Order::Walk(path) => {
                self.work.path = path;
                self.follow_path(who)?;
            }
            Order::Act(request, checked) => self.act(&request, checked)?,
            Order::Escape(effect) => self.struggle(who, effect)?,
            Order::Auto => self.play_turn(who)?,
            Order::EndTurn => {}
        }
        if ends_turn || !self.now().has_more_to_do() {
            self.end_turn(who)?;
            self.await_hero()?;
        }
        Ok(())
    }

    fn act(
        &mut self,
        request: &ActionRequest,
        Checked { routine, step, cast, target, at }: Checked,
    ) -> Step<D> {
        let continued = routine.is_some();
        let mut routine = routine
            .unwrap_or_else(|| self.commit(cast.who, request.action, request.slot, target, at));
        routine.left &= if self.now().is_slowed(cast.who) { 0 } else { !(1 << step) };
        if continued || routine.left != 0 {
            self.state.turn.routine = (routine.left != 0).then_some(routine);
        }
        self.take_step(request.action, cast, target, &request.others, at)
    }

    fn await_hero(&mut self) -> Step<D> {
        while let Some(who) = self.next_turn()?
            && self.setup.side(who) == Side::Monsters
        {
            self.play_turn(who)?;
            self.end_turn(who)?;
        }
        Ok(())
    }
}
