//! A file while it is being edited: its text is the only truth, and forms change it in place.
//!
//! A form edits a [`Value`], which knows no schema, and [`Draft::edit`] rewrites just the text
//! that differs. So keys that no form shows, comments and layout all survive.

mod emit;
pub mod grid;
mod history;
pub mod link;
mod outline;
mod rewrite;
pub mod roster;
pub mod saved;
#[cfg(test)]
mod tests;
mod value;

pub use history::History;
pub use value::Value;

use outline::Node;
use rewrite::Aliases;

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    text: String,
    outline: Node,
    value: Value,
}

impl Draft {
    /// Absent when the text is not YAML with a mapping at the top. The reader of each kind of
    /// file says why.
    pub fn parse(text: &str) -> Option<Self> {
        let outline = Node::parse(text)?;
        let value = outline.value();
        matches!(value, Value::Map(_)).then(|| Self { text: text.into(), outline, value })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn value(&self) -> &Value {
        &self.value
    }

    /// The text after `change`.
    pub fn edit(&self, change: impl FnOnce(&mut Value)) -> String {
        let mut wanted = self.value.clone();
        change(&mut wanted);
        // Editing an anchored value in place would change its aliases too, so the result is
        // read back. A file that cannot be patched at all is written afresh.
        [Aliases::Kept, Aliases::WrittenOut]
            .into_iter()
            .filter_map(|aliases| rewrite::patch(&self.text, &self.outline, &wanted, aliases))
            .find(|text| Self::parse(text).is_some_and(|patched| patched.value == wanted))
            .unwrap_or_else(|| wanted.to_yaml())
    }
}
