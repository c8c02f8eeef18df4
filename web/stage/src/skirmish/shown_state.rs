//! The fight as it is on show, which lags the rules while events play.

use augury_sim::{
    combat::{CombatEvent, CombatantId, Effects, Vitals},
    event::Event,
    skirmish::{SkirmishEvent, SkirmishSetup, Space, Square, Status},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub space: Space,
    pub vitals: Vitals,
    pub status: Status,
    pub initiative: i32,
    pub effects: Effects,
    /// What is left of each of its creature's resources.
    pub resources: Vec<u16>,
}

impl Piece {
    /// Whether it takes up room on the board.
    pub fn is_present(&self) -> bool {
        !matches!(self.status, Status::Defeated | Status::Waiting)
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
pub struct ShownState {
    /// By combatant id.
    pub pieces: Vec<Piece>,
    pub round: u32,
    pub active: Option<CombatantId>,
    pub sprung: Vec<Square>,
    /// The latest in this turn.
    pub roll: Option<Roll>,
    /// Dice whose total has yet to be told.
    loose_dice: Vec<(u16, u16)>,
    mapped: bool,
}

impl ShownState {
    pub fn opening(setup: &SkirmishSetup, starts: &[Space]) -> Self {
        let piece = |(who, &space)| Piece {
            space,
            vitals: Vitals::full(setup.creature(who).hp),
            status: setup.entry(who).arrives.map_or(Status::Standing, |_| Status::Waiting),
            initiative: 0,
            effects: Effects::default(),
            resources: setup.creature(who).resources.iter().map(|pool| pool.max).collect(),
        };
        let (pieces, mapped) =
            (setup.ids().zip(starts).map(piece).collect(), setup.map().is_some());
        Self {
            pieces,
            round: 1,
            active: None,
            sprung: Vec::new(),
            roll: None,
            loose_dice: Vec::new(),
            mapped,
        }
    }

    pub fn piece(&self, who: CombatantId) -> &Piece {
        &self.pieces[who.index()]
    }

    fn piece_mut(&mut self, who: CombatantId) -> &mut Piece {
        &mut self.pieces[who.index()]
    }

    /// Someone standing is preferred to someone lying on the same square.
    pub fn piece_at(&self, square: Square) -> Option<CombatantId> {
        let here = (0..)
            .map(CombatantId)
            .zip(&self.pieces)
            .filter(|(_, piece)| piece.is_present() && piece.space.distance(square.into()) == 0);
        here.min_by_key(|(_, piece)| piece.status != Status::Standing).map(|(who, _)| who)
    }

    pub fn apply(&mut self, event: &Event) {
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
            Event::Skirmish(event) => self.apply_skirmish(*event),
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
                piece.status = Status::Defeated;
                piece.effects.clear();
            }
            CombatEvent::FightEnded { .. } => self.active = None,
            _ => {}
        }
    }

    fn apply_skirmish(&mut self, event: SkirmishEvent) {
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
                self.piece_mut(who).status = Status::Dying { successes: 0, failures: 0 };
            }
            E::DeathSaved { who, status, .. } => self.piece_mut(who).status = status,
            E::Arrived { who, at } => {
                self.piece_mut(who).status = Status::Standing;
                if self.mapped {
                    self.piece_mut(who).space.corner = at;
                }
            }
            _ => {}
        }
    }
}
