//! Why an order is against the rules of a skirmish, in words for the player.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Objection {
    #[error("The fight is over.")]
    FightOver,
    #[error("It is not a hero's turn.")]
    NotHeroTurn,
    #[error("That cannot be done in a skirmish.")]
    WrongKindOfFight,
    #[error("This hero has already acted.")]
    AlreadyActed,
    #[error("This hero has already taken a bonus action.")]
    BonusActionUsed,
    #[error("Finish the attacks that are under way first.")]
    AttacksLeft,
    #[error("That can be done only once a turn.")]
    OnceATurn,
    #[error("Only one spell slot can be spent in a turn.")]
    OneSlotATurn,
    #[error("This hero has no such action.")]
    NoSuchAction,
    #[error("This hero has no poison strike.")]
    NoPoisonStrike,
    #[error("That happens by itself, when its moment comes.")]
    NotOnDemand,
    #[error("There are no uses of that left.")]
    NoUsesLeft,
    #[error("There is no spell slot left for that.")]
    NoSlot,
    #[error("That needs an effect that this hero is not under.")]
    EffectNeeded,
    #[error("That can only follow up a certain hit in the same turn.")]
    NothingToFollow,
    #[error("Pick a target.")]
    NeedsTarget,
    #[error("That action does not take so many targets.")]
    TooManyTargets,
    #[error("Each target can be picked only once.")]
    TargetRepeated,
    #[error("That is not a foe.")]
    NotAFoe,
    #[error("That is not an ally.")]
    NotAnAlly,
    #[error("That works only on its user.")]
    OnlyOnSelf,
    #[error("That target is already defeated.")]
    TargetDefeated,
    #[error("That is out of range.")]
    OutOfRange,
    #[error("A wall is in the way.")]
    OutOfSight,
    #[error("This hero is Charmed by that foe.")]
    Charmed,
    #[error("That target is not in the condition that this action needs.")]
    TargetUnfit,
    #[error("That is busy holding somebody else.")]
    HoldingAnother,
    #[error("The target already has that effect.")]
    AlreadyAfflicted,
    #[error("Nobody moves in a fight without a map.")]
    NoMap,
    #[error("This hero cannot get to that square in this turn.")]
    CannotReach,
    #[error("There is nothing to break free of.")]
    NothingToEscape,
}
