//! Why a command is against the rules, in words for the player.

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
    #[error("This save does not fit its content: it has no {0}.")]
    Damaged(String),
}
