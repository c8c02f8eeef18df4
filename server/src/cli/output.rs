//! Standard output, for a person or for a program.

use std::{
    fmt::Display,
    io::{self, ErrorKind, Write},
};

use augury_author::Diagnostics;
use serde::Serialize;

#[derive(Clone, Copy, Debug)]
pub struct Output {
    pub json: bool,
}

impl Output {
    /// Prints a result: `data` under `--json`, and otherwise `text`.
    pub fn print(self, data: &impl Serialize, text: impl Display) -> anyhow::Result<()> {
        let text = if self.json { serde_json::to_string(data)? } else { text.to_string() };
        match writeln!(io::stdout(), "{}", text.trim_end()) {
            // A reader such as `head` may leave once it has what it wants.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            written => Ok(written?),
        }
    }
}

/// Shows warnings on standard error, where they stay out of a saved result.
pub fn warn(warnings: &Diagnostics) {
    if !warnings.is_empty() {
        // A closed standard error is no reason to withhold the result.
        let _ = writeln!(io::stderr(), "{warnings}");
    }
}
