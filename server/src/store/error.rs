//! Why the store did not do what it was asked.

use std::panic::{AssertUnwindSafe, catch_unwind};

use augury_sim::protocol::{Rejection, SaveError};

use super::{
    quota::MAX_RUNS,
    sql::{SqlError, Unreadable},
};

/// Any but `Sql` leaves the transaction as it was, for the rest of its batch to use.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("This token belongs to no player.")]
    NoPlayer,
    #[error("You have no such run.")]
    NoRun,
    #[error("There is no such revision of content.")]
    NoContent,
    #[error("This link has been used, has expired, or has been replaced by a newer one.")]
    NoLink,
    #[error("A player can keep at most {MAX_RUNS} runs. Delete one to make room.")]
    TooManyRuns,
    #[error("One player can store {} MiB here, and this would go past it. Delete a run to make room.", .0 >> 20)]
    StorageFull(u64),
    #[error("You have no such device.")]
    NoDevice,
    #[error("This is your only device, and your runs would be lost with it.")]
    LastDevice,
    #[error(transparent)]
    Rejected(#[from] Rejection),
    #[error(transparent)]
    Save(#[from] SaveError),
    #[error("The stored run cannot be read: {0}.")]
    Unreadable(#[from] Unreadable),
    #[error(transparent)]
    Sql(#[from] SqlError),
    #[error("The server cannot store anything at the moment. Send the same request again.")]
    Unavailable,
}

/// Runs the rules on a stored state. That of an unverified import can be anything, and must cost
/// no one but its owner.
pub fn guarded<T, E: Into<StoreError>>(
    rules: impl FnOnce() -> Result<T, E>,
) -> Result<T, StoreError> {
    match catch_unwind(AssertUnwindSafe(rules)) {
        Ok(result) => result.map_err(Into::into),
        Err(_) => Err(SaveError::Damaged("its state is one that play cannot reach".into()).into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_in_the_rules_is_a_damaged_save() {
        let result = guarded(|| -> Result<(), StoreError> { panic!("no such fighter") });
        assert!(matches!(result, Err(StoreError::Save(SaveError::Damaged(_)))));
    }
}
