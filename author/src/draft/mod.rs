//! A file while it is being edited: its text is the only truth, and forms change it in place.
//!
//! A form edits a [`Value`], which knows no schema, and [`Draft::edit`] rewrites just the text
//! that differs. So keys that no form shows, comments and layout all survive.

mod emit;
pub mod grid;
mod history;
pub mod link;
pub mod rename;
mod rewrite;
pub mod roster;
pub mod site;
#[cfg(test)]
mod tests;
mod value;

pub use history::History;
pub use value::Value;

use crate::{Diagnostics, Document};
use rewrite::Aliases;

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    text: String,
    document: Document,
    value: Value,
}

impl Draft {
    /// Absent when the text is not YAML with a mapping at the top. The reader of each kind of
    /// file says why.
    pub fn parse(text: &str) -> Option<Self> {
        let document = Document::parse_quietly(text)?;
        let value = Value::from(document.root());
        matches!(value, Value::Map(_)).then(|| Self { text: text.into(), document, value })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn value(&self) -> &Value {
        &self.value
    }

    pub fn warnings(&self) -> Diagnostics {
        self.document.warnings()
    }

    /// The text after `change`.
    pub fn edit(&self, change: impl FnOnce(&mut Value)) -> String {
        let mut wanted = self.value.clone();
        change(&mut wanted);
        if wanted == self.value {
            return self.text.clone();
        }
        // Editing an anchored value in place would change its aliases too, so the result is
        // read back. A file that cannot be patched at all is written afresh.
        [Aliases::Kept, Aliases::WrittenOut]
            .into_iter()
            .filter_map(|aliases| rewrite::patch(&self.document, &wanted, aliases))
            .find(|text| Self::parse(text).is_some_and(|patched| patched.value == wanted))
            .unwrap_or_else(|| wanted.to_yaml())
    }
}
