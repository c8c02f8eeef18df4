//! Why something cannot be done at a site, in words for the player.

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SiteRefusal {
    #[error("You are not among people here.")]
    NotAtSite,
    #[error("That person is not here.")]
    NotHere,
    #[error("{0} has nothing more to tell you.")]
    NothingToTell(String),
    #[error("You have not learned {0}'s secret.")]
    NotLearned(String),
    #[error("{who} already knows {about}'s secret.")]
    AlreadyKnows { who: String, about: String },
    #[error("{who} does not know {about}'s secret.")]
    DoesNotKnow { who: String, about: String },
    #[error("There is no such crisis to settle.")]
    NoCrisis,
    #[error("That is not one of the choices.")]
    NoSuchChoice,
}
