//! The `augury` binary: the command line, and the server that it starts.
//!
//! The server decides nothing about the game. [`http`] reads requests, the [`store`] asks
//! [`augury_sim::protocol`] what follows, and the reply waits until that is on disk.

pub mod catalog;
pub mod cli;
pub mod files;
pub mod http;
pub mod store;
