//! What every part of the stage reads: the setup, and the fight as it is on show.

use std::sync::Arc;

use augury_sim::{
    combat::CombatantId,
    content::Rules,
    shown::{Piece, ShownSkirmish},
    skirmish::{Cues, Side, SkirmishSetup},
};
use leptos::prelude::*;

use super::{
    art::{Portrait, TokenIcon},
    badge::Badge,
    camera::Vec2,
    layout::{BoardLayout, centre},
};
use crate::playback::{Beat, Playback};

/// A round, and whose turn it is in it.
pub type Turn = (u32, Option<CombatantId>);

#[derive(Clone, Copy)]
pub struct FightContext {
    pub playback: Playback,
    pub layout: StoredValue<BoardLayout>,
    /// A point that the player has asked to see.
    pub look_at: RwSignal<Option<Vec2>>,
    /// Where in the reel the player's latest command began.
    pub command_start: RwSignal<Option<usize>>,
    pub cues: Memo<Cues>,
    setup: StoredValue<Arc<SkirmishSetup>>,
    progress: Memo<Progress>,
    /// Another fight's events reach the reel a moment before this stage is taken down.
    is_on_stage: Memo<bool>,
}

/// A shown state and how far into the reel it is, so that each event is applied just once.
struct Progress {
    shown: ShownSkirmish,
    edition: u32,
    position: usize,
}

impl FightContext {
    pub fn new(playback: Playback, setup: Arc<SkirmishSetup>) -> Self {
        let layout = BoardLayout::of(&setup);
        let mut opening = ShownSkirmish::opening(&setup);
        opening.pieces.iter_mut().zip(&layout.starts).for_each(|(piece, at)| piece.space = *at);
        let folded = Arc::clone(&setup);
        let own = Arc::clone(&setup);
        let is_on_stage = Memo::new(move |_| {
            playback.scene().is_some_and(
                |scene| matches!(&scene.encounter.rules, Rules::Skirmish(setup) if *setup == own),
            )
        });
        let progress = Memo::new_owning(move |before: Option<Progress>| {
            let ours = is_on_stage.get();
            playback.with_reel(|reel| {
                let (edition, events) = (reel.edition(), if ours { reel.shown() } else { &[] });
                let (mut shown, applied) = before
                    .filter(|before| before.edition == edition && before.position <= events.len())
                    .map_or_else(|| (opening.clone(), 0), |before| (before.shown, before.position));
                events[applied..].iter().for_each(|event| shown.apply(&folded, event));
                (Progress { shown, edition, position: events.len() }, true)
            })
        });
        let (look_at, command_start) = (RwSignal::default(), RwSignal::new(None));
        let cues = Memo::new(move |_| {
            let start = command_start.get().unwrap_or(usize::MAX);
            playback.with_reel(|reel| Cues::of(reel.shown().iter().skip(start)))
        });
        let (layout, setup) = (StoredValue::new(layout), StoredValue::new(setup));
        Self { playback, layout, look_at, command_start, cues, setup, progress, is_on_stage }
    }

    pub fn setup(self) -> Arc<SkirmishSetup> {
        self.setup.get_value()
    }

    pub fn beat(self) -> Option<Beat> {
        self.playback.beat().filter(|_| self.is_on_stage.get())
    }

    pub fn read<T>(self, read: impl FnOnce(&ShownSkirmish) -> T) -> T {
        self.progress.with(|progress| read(&progress.shown))
    }

    /// A part of the shown state that wakes its readers only when that part changes.
    pub fn watch<T: PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&ShownSkirmish) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.read(&part))
    }

    pub fn turn(self) -> Turn {
        self.read(|shown| (shown.round, shown.active))
    }

    pub fn badges(self, who: CombatantId) -> Vec<Badge> {
        self.read(|shown| Badge::all(&self.setup(), who, shown.piece(who)))
    }

    pub fn piece(self, who: CombatantId) -> Memo<Piece> {
        self.watch(move |shown| shown.piece(who).clone())
    }

    pub fn centre(self, who: CombatantId) -> Vec2 {
        self.read(|shown| centre(shown.piece(who).space))
    }

    pub fn name(self, who: CombatantId) -> String {
        self.setup().name(who).to_owned()
    }

    pub fn is_hero(self, who: CombatantId) -> bool {
        self.setup().side(who) == Side::Heroes
    }

    pub fn portrait(self, who: CombatantId) -> Portrait {
        let setup = self.setup();
        let creature = setup.creature(who);
        Portrait::choose(creature.figure.as_deref(), &creature.name, self.is_hero(who))
    }

    pub fn icon(self, who: CombatantId) -> impl IntoView {
        view! { <TokenIcon portrait=self.portrait(who) hero=self.is_hero(who) /> }
    }
}
