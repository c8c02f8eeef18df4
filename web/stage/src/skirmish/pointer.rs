//! What pointing at a square, or at an entry in the order of turns, does.

use augury_sim::{
    combat::CombatantId,
    run::Command,
    skirmish::{Mode, Square, Targeting},
};
use leptos::prelude::*;

use super::{
    context::Turn,
    hints,
    input::{Cursor, PlayerInput},
    layout::centre,
};
use crate::{browser, gesture};

/// A mouse that stays this long on a square was aiming there, and not just passing.
const REST_MILLIS: f64 = 350.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    /// It acts at once, since hovering has previewed it.
    Direct,
    /// The first previews and the second confirms, as a finger cannot hover.
    TwoStep,
}

#[derive(Default)]
pub struct Pointer {
    /// The aim to go back to if the mouse leaves the board without resting.
    held_aim: Option<Targeting>,
    /// When the mouse came to its present square.
    arrived_at: f64,
    /// If the latest press acted: in which turn, and whom it attacked.
    acted: Option<(Turn, Option<CombatantId>)>,
}

impl Pointer {
    pub fn keep_aim(&mut self) {
        self.held_aim = None;
    }

    fn keep_aim_if_rested(&mut self) {
        let now = browser::now();
        if now - std::mem::replace(&mut self.arrived_at, now) >= REST_MILLIS {
            self.keep_aim();
        }
    }
}

impl PlayerInput {
    /// Previews a square. An area that a press has placed stays where it is.
    pub fn hover(self, square: Square) {
        if self.square() == Some(square) {
            return;
        }
        self.cursor.set(Some(Cursor::Square(square)));
        self.objection.set(None);
        if self.armed.get().is_none() || !self.is_aiming_area() {
            self.armed.set(None);
            self.pointer.update_value(|pointer| {
                pointer.keep_aim_if_rested();
                pointer.held_aim.get_or_insert_with(|| self.targeting.get());
            });
            self.aim();
        }
    }

    /// The mouse has left the board, perhaps on its way to Confirm.
    pub fn leave(self) {
        self.pointer.write_value().keep_aim_if_rested();
        let held = self.pointer.write_value().held_aim.take();
        if let Some(held) = held {
            self.targeting.set(held);
        }
        self.cursor.set(None);
        self.objection.set(None);
    }

    /// Moves the cursor by one square.
    pub fn steer(self, dx: i8, dy: i8) {
        if self.fight.setup().map().is_none() {
            return self.begin(Mode::Attack);
        } else if !self.catch_up() {
            return;
        }
        let request = self.targeting.read().request().unwrap_or_default();
        let from = request.at.filter(|_| self.armed.get().is_some()).or(self.square());
        let from = from.or(request.at).or_else(|| {
            let who = request.target.or(self.hero())?;
            Some(self.fight.read(|shown| shown.piece(who).space.corner))
        });
        let to = from.map(|Square { x, y }| {
            centre(Square::new(x.saturating_add_signed(dx), y.saturating_add_signed(dy)))
        });
        if let Some(square) = to.and_then(|to| self.fight.layout.read_value().square_at(to)) {
            self.cursor.set(Some(Cursor::Square(square)));
            self.settle();
            self.aim();
            self.fight.look_at.set(to);
            self.focus_board();
        }
    }

    pub fn press(self, cursor: Cursor, press: Press) {
        if !self.catch_up_in_turn() {
            return;
        }
        self.cursor.set(Some(cursor));
        let attacked = self.intent().filter(|_| !self.is_targeting()).and_then(|one| one.target);
        let act = (self.fight.turn(), attacked);
        // The camera, the targets or the turn may have moved on, so only the same attack repeats.
        let acted = self.pointer.read_value().acted;
        if gesture::is_echo() && acted.is_some_and(|acted| acted != act || attacked.is_none()) {
            return;
        }
        let is_second = self.armed.get().is_some_and(|armed| self.is_same_choice(armed, cursor));
        let is_final = is_second || press == Press::Direct && !self.is_aiming_area();
        self.settle();
        self.pointer.write_value().acted = None;
        if !(self.aim() || attacked.is_some() || self.walk().is_some()) {
            return self.objection.set(self.ask(|now| hints::why_not_there(self, now)).flatten());
        } else if !is_final {
            return self.armed.set(Some(cursor));
        }
        self.pointer.write_value().acted = Some(act);
        if self.is_targeting() {
            self.confirm();
        } else if let Some(command) = self.attack().or_else(|| self.walk()) {
            self.send(command);
        }
    }

    /// Selects what is under the cursor for the action being targeted, and says whether it could.
    fn aim(self) -> bool {
        match self.square().filter(|_| self.is_aiming_area()) {
            Some(at) => self.ask(|now| self.targeting.write().aim(at, &now)) == Some(true),
            None => self.pointed().is_some_and(|who| self.targeting.write().select(who)),
        }
    }

    fn attack(self) -> Option<Command> {
        let request = self.intent()?;
        self.ask(|now| now.command(request))
    }

    fn walk(self) -> Option<Command> {
        let walk = Command::Move { to: self.square().filter(|_| !self.is_targeting())? };
        self.ask(|now| now.check(&walk).is_ok())?.then_some(walk)
    }

    /// Any square of a large creature will do for the second press, unless an area is being placed.
    fn is_same_choice(self, first: Cursor, second: Cursor) -> bool {
        let (Cursor::Square(first), Cursor::Square(second)) = (first, second) else {
            return first == second;
        };
        let covers_first = |who| self.fight.read(|shown| shown.pieces_at(first).contains(&who));
        first == second || !self.is_aiming_area() && self.pointed().is_some_and(covers_first)
    }
}
