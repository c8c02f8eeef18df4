//! The `augury` binary: the command line, and the server that it starts.

pub mod cli;
