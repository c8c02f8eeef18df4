//! Why a command is against the rules, in words for the player.

use crate::{periodic::Unsupported, site::SiteRefusal, skirmish::Objection};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("This run has ended.")]
    RunOver,
    #[error("There is no fight under way.")]
    NoFight,
    #[error("The fight is over.")]
    FightOver,
    #[error("The fight is not over yet.")]
    FightNotOver,
    #[error("That is not a foe in this fight.")]
    NotAFoe,
    #[error("This mode does not allow a restart.")]
    RestartNotAllowed,
    #[error("This mode does not allow a run to be abandoned.")]
    AbandonNotAllowed,
    #[error("That cannot be done in a duel.")]
    NotInADuel,
    #[error("That card is not in your hand.")]
    CardNotInHand,
    #[error("That costs {cost} energy, and you have {energy}.")]
    NotEnoughEnergy { cost: u32, energy: u32 },
    #[error("A single fight has no campaign around it.")]
    NoWalker,
    #[error("There is no {kind} \"{slug}\" here.")]
    NoSuch { kind: &'static str, slug: String },
    #[error("Only if {0}.")]
    Unmet(String),
    #[error("That must wait until the fight is settled.")]
    FightUnderWay,
    #[error("There is a fight to face here first.")]
    FightPending,
    #[error("There is nothing to fight here.")]
    NothingToFight,
    #[error("There is a choice to make here first.")]
    ChoicePending,
    #[error("No road leads there from here.")]
    NoRoad,
    #[error("This mode does not allow resting on the road.")]
    RestNotAllowed,
    #[error("You are not wounded.")]
    NotWounded,
    #[error("You have no tree points to spend. Quests give them.")]
    NoPoints,
    #[error("You have already learned that.")]
    AlreadyAllocated,
    #[error("You have not learned that.")]
    NotAllocated,
    #[error("Learn a node that leads to it first.")]
    NotConnected,
    #[error("Other nodes that you have learned depend on it.")]
    WouldDisconnect,
    #[error("Pick one of the mastery's effects.")]
    PickAnEffect,
    #[error("Pick a card for it.")]
    PickACard,
    #[error("That choice does not act on a card.")]
    NoCardNeeded,
    #[error("You have no such card.")]
    CardNotOwned,
    #[error("That card is only lent.")]
    CardIsLent,
    #[error("That card cannot be upgraded further.")]
    NoUpgrade,
    #[error("That card already bears an inscription.")]
    AlreadyInscribed,
    #[error("There is no room left in {0}.")]
    CompartmentFull(String),
    #[error("That is so already.")]
    NothingWouldChange,
    #[error("Bring at least {least} cards to a duel. This build brings {brought}.")]
    DeckTooSmall { least: u32, brought: u32 },
    #[error("Cannot be cast: {0}.")]
    Skill(#[from] Unsupported),
    #[error(transparent)]
    Site(#[from] SiteRefusal),
    #[error(transparent)]
    Skirmish(#[from] Objection),
    #[error("This save does not fit its content: it has no {0}.")]
    Damaged(String),
}

impl Refusal {
    /// A command named something that is not there. Only the start of a long name is repeated.
    pub(crate) fn no_such(kind: &'static str, slug: &str) -> Self {
        Self::NoSuch { kind, slug: slug.chars().take(64).collect() }
    }
}
