//! A skirmish as far as its events have been shown.

use std::cmp::Reverse;

use crate::{
    combat::{CombatEvent, CombatantId, Effects, Vitals},
    event::Event,
    skirmish::{Condition, Set, SkirmishEvent, SkirmishSetup, Space, Square, Status},
};

/// One combatant.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub space: Space,
    pub vitals: Vitals,
    pub status: Status,
    pub initiative: i32,
    pub effects: Effects,
    /// What is left of each of its creature's resources.
    pub resources: Vec<u16>,
    /// It has come round from 0 hp, and has yet to stand up.
    is_floored: bool,
}

impl Piece {
    /// Whether it takes up room on the board.
    pub fn is_present(&self) -> bool {
        !matches!(self.status, Status::Defeated | Status::Waiting)
    }

    /// Every condition of the combatant `who`, whose piece this is.
    pub fn conditions(&self, setup: &SkirmishSetup, who: CombatantId) -> Set<Condition> {
        let creature = setup.creature(who);
        let mut conditions = creature.inborn_conditions();
        let is_down = matches!(self.status, Status::Dying { .. } | Status::Stable);
        conditions.set(Condition::Unconscious, is_down);
        conditions.set(Condition::Prone, is_down || self.is_floored);
        for active in self.effects.all() {
            conditions |= setup.effect(active.effect).conditions - creature.condition_immunities;
        }
        conditions
    }
}

/// An event that dice decided.
#[derive(Clone, Debug, PartialEq)]
pub struct Roll {
    pub event: Event,
    /// The sides and face of each die of damage or healing.
    pub dice: Vec<(u16, u16)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ShownSkirmish {
    /// By combatant id.
    pub pieces: Vec<Piece>,
    pub round: u32,
    pub active: Option<CombatantId>,
    pub sprung: Vec<Square>,
    /// The latest in this turn.
    pub roll: Option<Roll>,
    /// Dice whose total has yet to be told.
    loose_dice: Vec<(u16, u16)>,
}

impl ShownSkirmish {
    pub fn opening(setup: &SkirmishSetup) -> Self {
        let piece = |who| {
            let (creature, fighter) = (setup.creature(who), setup.opening().fighter(who));
            Piece {
                space: Space { corner: fighter.square, size: creature.size },
                vitals: fighter.vitals,
                status: fighter.status,
                initiative: 0,
                effects: Effects::default(),
                resources: creature.resources.iter().map(|pool| pool.max).collect(),
                is_floored: false,
            }
        };
        Self {
            pieces: setup.ids().map(piece).collect(),
            round: 1,
            active: None,
            sprung: Vec::new(),
            roll: None,
            loose_dice: Vec::new(),
        }
    }

    /// The order of turns, with those who have yet to arrive.
    pub fn order(&self) -> Vec<CombatantId> {
        let mut order: Vec<_> = self.ids().collect();
        order.sort_by_key(|who| Reverse(self.piece(*who).initiative));
        order
    }

    fn ids(&self) -> impl Iterator<Item = CombatantId> {
        (0..).map(CombatantId).take(self.pieces.len())
    }

    pub fn piece(&self, who: CombatantId) -> &Piece {
        &self.pieces[who.index()]
    }

    fn piece_mut(&mut self, who: CombatantId) -> &mut Piece {
        &mut self.pieces[who.index()]
    }

    /// Everybody on a square: whoever stands there, then those who lie there.
    pub fn pieces_at(&self, square: Square) -> Vec<CombatantId> {
        let is_here =
            |piece: &Piece| piece.is_present() && piece.space.distance(square.into()) == 0;
        let mut here: Vec<_> = self.ids().filter(|who| is_here(self.piece(*who))).collect();
        here.sort_by_key(|who| self.piece(*who).status != Status::Standing);
        here
    }

    pub fn apply(&mut self, setup: &SkirmishSetup, event: &Event) {
        use {CombatEvent as C, SkirmishEvent as S};
        let was_rolled = match event {
            Event::Skirmish(S::Attacked { .. } | S::SaveRolled { .. }) => true,
            Event::Skirmish(S::DeathSaved { roll, .. }) => roll.is_some(),
            Event::Combat(C::Damaged { .. } | C::Healed { .. } | C::Shielded { .. }) => {
                !self.loose_dice.is_empty()
            }
            _ => false,
        };
        if was_rolled {
            self.roll =
                Some(Roll { event: event.clone(), dice: std::mem::take(&mut self.loose_dice) });
        }
        match event {
            Event::Combat(event) => self.apply_combat(*event),
            Event::Skirmish(event) => self.apply_skirmish(setup, *event),
            _ => {}
        }
    }

    fn apply_combat(&mut self, event: CombatEvent) {
        match event {
            CombatEvent::RoundBegan { round } => self.round = round,
            CombatEvent::Damaged { target, absorbed, hp_after, .. } => {
                let vitals = &mut self.piece_mut(target).vitals;
                (vitals.hp, vitals.shield) = (hp_after, vitals.shield.saturating_sub(absorbed));
            }
            CombatEvent::Healed { target, hp_after, .. } => {
                let piece = self.piece_mut(target);
                piece.vitals.hp = hp_after;
                if hp_after > 0 {
                    piece.status = Status::Standing;
                }
            }
            CombatEvent::Shielded { target, after, .. } => {
                self.piece_mut(target).vitals.shield = after
            }
            CombatEvent::EffectApplied { bearer, .. }
            | CombatEvent::EffectAged { bearer, .. }
            | CombatEvent::EffectEnded { bearer, .. } => {
                self.piece_mut(bearer).effects.follow(event)
            }
            CombatEvent::Defeated { who } => {
                let piece = self.piece_mut(who);
                (piece.status, piece.is_floored) = (Status::Defeated, false);
                piece.effects.clear();
            }
            CombatEvent::FightEnded { .. } => self.active = None,
            _ => {}
        }
    }

    fn apply_skirmish(&mut self, setup: &SkirmishSetup, event: SkirmishEvent) {
        use SkirmishEvent as E;
        match event {
            E::InitiativeRolled { who, total, .. } => self.piece_mut(who).initiative = total,
            E::TurnBegan { who } => (self.active, self.roll) = (Some(who), None),
            E::Stepped { who, to, .. } => self.piece_mut(who).space.corner = to,
            E::TrapSprung { at, .. } => self.sprung.push(at),
            E::DieRolled { sides, face } => self.loose_dice.push((sides, face)),
            E::ResourceChanged { who, resource, after, .. } => {
                self.piece_mut(who).resources[usize::from(resource)] = after;
            }
            E::MaxHpChanged { who, after, .. } => {
                let vitals = &mut self.piece_mut(who).vitals;
                (vitals.max_hp, vitals.hp) = (after, vitals.hp.min(after));
            }
            E::Downed { who } => {
                let regrows = setup.creature(who).regeneration.is_some_and(|one| one.from_zero);
                let dying = Status::Dying { successes: 0, failures: 0 };
                self.piece_mut(who).status = if regrows { Status::Stable } else { dying };
            }
            E::CameRound { who } => self.piece_mut(who).is_floored = true,
            E::StoodUp { who } => self.piece_mut(who).is_floored = false,
            E::DeathSaved { who, status, .. } => self.piece_mut(who).status = status,
            E::Arrived { who, at } => {
                self.piece_mut(who).status = Status::Standing;
                if setup.map().is_some() {
                    self.piece_mut(who).space.corner = at;
                }
            }
            _ => {}
        }
    }
}
