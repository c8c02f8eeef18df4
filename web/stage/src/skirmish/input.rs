//! What the player has selected, and the commands that come of it.

use std::sync::Arc;

use augury_sim::{
    combat::CombatantId,
    run::{Command, Fight},
    skirmish::{ActionRequest, Mode, Situation, Square, Targeting},
};
use leptos::{html::Div, prelude::*};
use web_sys::FocusOptions;

use super::{context::FightContext, hints, pointer::Pointer};
use crate::{playback::Scene, session::Session};

/// What is being pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cursor {
    Square(Square),
    /// An entry in the order of turns.
    Combatant(CombatantId),
}

#[derive(Clone, Copy)]
pub struct PlayerInput {
    pub fight: FightContext,
    pub session: Session,
    pub targeting: RwSignal<Targeting>,
    pub cursor: RwSignal<Option<Cursor>>,
    /// What a first press has previewed, and a second would confirm.
    pub armed: RwSignal<Option<Cursor>>,
    /// Why the latest input did nothing.
    pub objection: RwSignal<Option<String>>,
    /// Whether the player is being asked about an action that would be wasted.
    pub is_asked: RwSignal<bool>,
    /// Whether a hero awaits a command, and the picture has caught up.
    pub ready: Memo<bool>,
    pub pointer: StoredValue<Pointer>,
    followed: StoredValue<Option<Arc<Scene>>>,
    frame: NodeRef<Div>,
}

impl PlayerInput {
    pub fn new(fight: FightContext, session: Session, frame: NodeRef<Div>) -> Self {
        let ready = Memo::new(move |_| {
            fight.playback.is_idle() && session.check(&Command::EndTurn {}).is_ok()
        });
        let (targeting, cursor, armed, objection, is_asked, pointer, followed) = Default::default();
        let input = Self {
            fight,
            session,
            targeting,
            cursor,
            armed,
            objection,
            is_asked,
            ready,
            pointer,
            followed,
            frame,
        };
        Effect::new(move || input.follow_the_fight());
        input
    }

    /// Drops whatever was said, asked or selected about the fight as it no longer stands.
    fn follow_the_fight(self) {
        let scene = self.fight.playback.scene();
        if *self.followed.read_value() != scene {
            self.followed.set_value(scene);
            self.ask(|now| self.targeting.write().follow(&now));
            self.settle();
            self.is_asked.set(false);
        }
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

    /// The square of the board under the cursor.
    pub fn square(self) -> Option<Square> {
        match self.cursor.get()? {
            Cursor::Square(square) => Some(square),
            Cursor::Combatant(_) => None,
        }
    }

    /// Who is under the cursor. Of several on one square, a valid target comes first.
    pub fn pointed(self) -> Option<CombatantId> {
        let here = match self.cursor.get()? {
            Cursor::Square(square) => self.fight.read(|shown| shown.pieces_at(square)),
            Cursor::Combatant(who) => return Some(who),
        };
        let targeting = self.targeting.read();
        let mut valid = targeting.selected().into_iter().chain(targeting.targets());
        valid.find(|who| here.contains(who)).or(here.first().copied())
    }

    /// What is selected, or else the attack that a click would make.
    pub fn intent(self) -> Option<ActionRequest> {
        let selected = self.targeting.read().request();
        selected.or_else(|| {
            let target = self.pointed()?;
            Some(ActionRequest::at(self.ask(|now| now.default_action_on(target))?.ok()?, target))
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
            self.cancel();
            self.ask(|now| self.targeting.write().begin(mode, &now));
            if self.is_targeting() {
                self.show_selected();
                self.focus_board();
            } else {
                self.objection.set(self.ask(|now| hints::why_not_begun(mode, now)));
            }
        }
    }

    pub fn cycle(self, step: i32) {
        self.targeting.write().cycle(step);
        self.cursor.set(None);
        self.settle();
        self.show_selected();
    }

    /// Keeps one of several targets, asks about a waste, or else acts.
    pub fn confirm(self) {
        self.settle();
        if self.ask(|now| self.targeting.write().pick(&now)) == Some(true) {
            self.focus_board();
        } else if self.ask(|now| self.targeting.read().waste(&now)).flatten().is_some() {
            self.is_asked.set(true);
        } else {
            self.act();
        }
    }

    /// Takes the selected action, with no more questions.
    pub fn act(self) {
        if let Some(command) = self.ask(|now| self.targeting.write().confirm(&now)).flatten() {
            self.send(command);
        }
    }

    pub fn cancel(self) {
        self.targeting.write().cancel();
        self.cursor.set(None);
        self.settle();
        self.fight.look_at.set(None);
    }

    /// Makes the selection as it stands the player's own, with nothing half done or said about it.
    pub fn settle(self) {
        self.pointer.write_value().keep_aim();
        self.armed.set(None);
        self.objection.set(None);
    }

    /// Sends a command, unless it was meant for a turn that is over: then it only skips ahead.
    pub fn order(self, command: Command) {
        if self.catch_up_in_turn() {
            self.send(command);
        }
    }

    pub fn send(self, command: Command) {
        self.cancel();
        let position = self.fight.playback.position();
        match self.session.act(command) {
            Ok(()) => self.fight.command_start.set(Some(position)),
            Err(blocked) => self.objection.set(Some(blocked.to_string())),
        }
        self.focus_board();
    }

    /// The player need never wait for the picture. A correction is news, though, so it plays out.
    pub fn catch_up(self) -> bool {
        if !self.fight.playback.is_correcting() {
            self.fight.playback.skip();
            self.follow_the_fight();
        }
        self.ready.get()
    }

    pub fn catch_up_in_turn(self) -> bool {
        let before = self.fight.turn();
        self.catch_up() && self.fight.turn() == before
    }

    pub fn show_selected(self) {
        if let Some(who) = self.targeting.read().selected() {
            self.fight.look_at.set(Some(self.fight.centre(who)));
        }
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
