//! Turns the player's pointing and key presses into targeting and commands.

use augury_sim::{
    combat::CombatantId,
    run::{Command, Fight},
    skirmish::{ActionRequest, Mode, Objection, Situation, Square, Targeting},
};
use leptos::{html::Div, prelude::*};
use web_sys::FocusOptions;

use super::{context::FightContext, layout::centre, viewport::Pointing};
use crate::session::Session;

#[derive(Clone, Copy)]
pub struct PlayerInput {
    pub fight: FightContext,
    pub session: Session,
    pub targeting: RwSignal<Targeting>,
    /// The square being pointed at.
    pub cursor: RwSignal<Option<Square>>,
    /// Why the latest input did nothing.
    pub objection: RwSignal<Option<String>>,
    /// Whether a hero awaits orders, and the picture has caught up.
    pub ready: Memo<bool>,
    frame: NodeRef<Div>,
}

impl PlayerInput {
    pub fn new(fight: FightContext, session: Session, frame: NodeRef<Div>) -> Self {
        let ready = Memo::new(move |_| {
            fight.playback.is_idle() && session.check(&Command::EndTurn {}).is_ok()
        });
        let (targeting, cursor, objection) = Default::default();
        let input = Self { fight, session, targeting, cursor, objection, ready, frame };
        Effect::new(move || _ = input.ask(|now| targeting.write().follow(&now)));
        input
    }

    /// Puts a question to the rules, about the fight as it stood when the picture last rested.
    pub fn ask<T>(self, question: impl FnOnce(Situation) -> T) -> Option<T> {
        let (scene, setup) = (self.fight.playback.scene()?, self.fight.setup());
        let Fight::Skirmish { state } = &scene.fight else { return None };
        state.fits(&setup).then(|| question(Situation::new(&setup, state)))
    }

    pub fn hero(self) -> Option<CombatantId> {
        self.ask(|now| now.hero())?
    }

    pub fn is_targeting(self) -> bool {
        self.targeting.read().mode().is_some()
    }

    /// The piece under the cursor.
    pub fn pointed(self) -> Option<CombatantId> {
        let square = self.cursor.get()?;
        self.fight.read(|shown| shown.piece_at(square))
    }

    /// What is selected, or else the attack that a click would make.
    pub fn intent(self) -> Option<ActionRequest> {
        self.targeting.read().request().or_else(|| {
            let target = self.pointed()?;
            Some(ActionRequest::at(self.ask(|now| now.attack_on(target))?.ok()?, target))
        })
    }

    /// Whether the selected action is aimed at a square rather than at a creature.
    pub fn is_aiming_area(self) -> bool {
        let (setup, request) = (self.fight.setup(), self.targeting.read().request());
        let has_area =
            |(who, request): (_, ActionRequest)| setup.action(who, request.action).area.is_some();
        setup.map().is_some() && self.hero().zip(request).is_some_and(has_area)
    }

    pub fn begin(self, mode: Mode) {
        if self.catch_up() {
            self.ask(|now| self.targeting.write().begin(mode, &now));
            if self.targeting.read().mode() == Some(mode) {
                self.cursor.set(None);
                self.show_selected();
                self.focus_board();
            } else {
                self.cancel();
                self.objection.set(self.ask(|now| why_not(mode, now)));
            }
        }
    }

    pub fn cycle(self, step: i32) {
        self.targeting.write().cycle(step);
        self.cursor.set(None);
        self.show_selected();
    }

    pub fn confirm(self) {
        if self.ask(|now| self.targeting.write().pick(&now)) == Some(true) {
            return self.focus_board();
        }
        let command = self.targeting.write().confirm();
        if let Some(command) = command {
            self.send(command);
        }
    }

    pub fn cancel(self) {
        self.targeting.write().cancel();
        self.cursor.set(None);
        self.objection.set(None);
    }

    /// Sends a command, unless it was meant for a turn that is over: then it only skips ahead.
    pub fn order(self, command: Command) {
        if self.catch_up_in_turn() {
            self.send(command);
        }
    }

    /// Moves the cursor by one square.
    pub fn steer(self, dx: i8, dy: i8) {
        if self.fight.setup().map().is_none() {
            return self.begin(Mode::Attack);
        } else if !self.catch_up() {
            return;
        }
        let from = self.cursor.get().or_else(|| {
            let who = self.targeting.read().selected().or(self.hero())?;
            Some(self.fight.read(|shown| shown.piece(who).space.corner))
        });
        let to = from.map(|Square { x, y }| {
            centre(Square::new(x.saturating_add_signed(dx), y.saturating_add_signed(dy)))
        });
        if let Some(square) = to.and_then(|to| self.fight.layout.read_value().square_at(to)) {
            self.hover(square);
            self.fight.look_at.set(to);
            self.focus_board();
        }
    }

    pub fn point(self, square: Square, pointing: Pointing) {
        if pointing == Pointing::Hover {
            if self.cursor.get() != Some(square) {
                self.hover(square);
            }
        } else if self.catch_up_in_turn() {
            let shown = (self.cursor.get() == Some(square), self.targeting.read().request());
            self.hover(square);
            let kept = shown.1.is_some() && shown.1 == self.targeting.read().request();
            if pointing == Pointing::Click || shown.0 || kept {
                self.choose(square);
            }
        }
    }

    /// Says whether there was something at the square to select.
    fn hover(self, square: Square) -> bool {
        self.cursor.set(Some(square));
        self.objection.set(None);
        if self.is_aiming_area() {
            self.ask(|now| self.targeting.write().aim(square, &now)).unwrap_or(false)
        } else {
            self.pointed().is_some_and(|who| self.targeting.write().select(who))
        }
    }

    /// Acts on whoever is at the square, or walks there.
    fn choose(self, square: Square) {
        let attacks = !self.is_targeting() && self.intent().is_some();
        if attacks {
            self.ask(|now| self.targeting.write().begin(Mode::Attack, &now));
        }
        if self.hover(square) {
            self.confirm();
        } else if self.is_targeting() {
            self.objection.set(Some("That is not a valid target.".into()));
        } else if self.ask(|now| now.path(square)).flatten().is_some() {
            self.send(Command::Move { to: square });
        }
    }

    fn send(self, command: Command) {
        self.cancel();
        let position = self.fight.playback.position();
        match self.session.act(command) {
            Ok(()) => self.fight.command_start.set(Some(position)),
            Err(blocked) => self.objection.set(Some(blocked.to_string())),
        }
        self.fight.look_at.set(None);
        self.focus_board();
    }

    /// The player need never wait for the picture. A correction is news, though, so it plays out.
    fn catch_up(self) -> bool {
        if !self.fight.playback.is_correcting() {
            self.fight.playback.skip();
        }
        self.ready.get()
    }

    fn catch_up_in_turn(self) -> bool {
        let turn = || self.fight.read(|shown| (shown.round, shown.active));
        let before = turn();
        self.catch_up() && turn() == before
    }

    fn show_selected(self) {
        self.fight.look_at.set(self.targeting.read().selected().map(|who| self.fight.centre(who)));
    }

    /// Enter must reach the board, not the button that was pressed last.
    pub fn focus_board(self) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        if let Some(frame) = self.frame.get() {
            _ = frame.focus_with_options(&options);
        }
    }
}

/// Why targeting did not begin.
fn why_not(mode: Mode, now: Situation) -> String {
    let refusal = match mode {
        Mode::Action(action) => now
            .choices()
            .into_iter()
            .find(|choice| choice.action == action)
            .and_then(|choice| choice.open.err()),
        Mode::Poison if now.setup.poison_strike(now.state.turn.who).is_none() => {
            Some(Objection::NoPoisonStrike)
        }
        Mode::Attack | Mode::Poison => (now.state.turn.actions == 0
            && now.state.turn.routine.is_none())
        .then_some(Objection::AlreadyActed),
    };
    refusal
        .map_or_else(|| "No target is in range and in sight.".into(), |refusal| refusal.to_string())
}
