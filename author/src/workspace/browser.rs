//! What the workspace needs of a browser, so that a test can stand in for one.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    /// `localStorage`, which every tab shares.
    Local,
    /// `sessionStorage`, which outlasts a reload but not its tab.
    Session,
}

/// The storage is full, or turned off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoRoom;

pub trait Browser: Send + Sync {
    fn keys(&self, area: Area) -> Vec<String>;
    fn get(&self, area: Area, key: &str) -> Option<String>;
    /// A failure leaves the key's value as it was.
    fn set(&self, area: Area, key: &str, value: &str) -> Result<(), NoRoom>;
    fn remove(&self, area: Area, key: &str);
    /// Milliseconds since 1970.
    fn now(&self) -> f64;
    /// Random, and with no spaces.
    fn new_id(&self) -> String;
}
