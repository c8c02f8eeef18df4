//! Why the model gives no amount.

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsupported {
    #[error("the formula needs {0}, which is missing")]
    Missing(&'static str),
    #[error("the formula needs {input}.{element}, which is missing (it is never taken as 0)")]
    MissingElement { input: &'static str, element: String },
    #[error("base is {0}, and periodic damage needs a negative base")]
    BaseNotNegative(i32),
    #[error("a drain is outside the model, which covers damage to hit points")]
    Drain,
    #[error("a heal is outside the model, which covers damage to hit points")]
    Heal,
    #[error("period is 0, and must be at least 1")]
    NoPeriod,
    #[error("{input} is {value}, above the limit of {limit}")]
    AboveLimit { input: &'static str, value: u32, limit: u32 },
    #[error("{input} must be above {floor}, because the formula divides by it")]
    Divisor { input: &'static str, floor: i32 },
    #[error("{0} is too large to work out")]
    TooLarge(&'static str),
    #[error("the caster uses the flat model, and the effect has no `flat` form")]
    NoFlatForm,
    #[error("the target already has {0}")]
    AlreadyApplied(String),
}

pub(super) fn need<T>(value: Option<T>, input: &'static str) -> Result<T, Unsupported> {
    value.ok_or(Unsupported::Missing(input))
}

/// Rounds toward zero, and refuses what a cast would silently clamp.
pub(super) fn whole(value: f64, what: &'static str) -> Result<i32, Unsupported> {
    let fits = value.abs() <= f64::from(i32::MAX);
    fits.then_some(value as i32).ok_or(Unsupported::TooLarge(what))
}
