//! The link to the server: calls over it, faults put on it, and the panel that shows it at work.

mod conditions;
pub mod http;
mod panel;

pub use conditions::Conditions;
pub use panel::NetworkPanel;
