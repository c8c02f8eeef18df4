//! Stored values carry the version of their shape, and are migrated before they are parsed.
//!
//! An envelope is a value's JSON with `"shape": N` as its first key. Without one, it is of shape 1.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::SaveError;

/// What a stored value is, for a migration to tell them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Entry,
    Attempt,
    Content,
    Summary,
    /// The journals that a branch in the browser shares.
    Lineage,
}

/// Rewrites a value from one shape to the next.
type Migration = fn(Kind, &mut Value);

/// The first leads from shape 1 to 2. A released one is never edited: a change is a new one.
const MIGRATIONS: &[Migration] = &[];

/// Reads JSON. A page brings the browser's parser, which spares it the download of another.
pub trait Parser {
    fn parse<T: DeserializeOwned>(text: &str) -> Result<T, String>;
}

pub struct SerdeJson;

impl Parser for SerdeJson {
    fn parse<T: DeserializeOwned>(text: &str) -> Result<T, String> {
        serde_json::from_str(text).map_err(|error| error.to_string())
    }
}

/// The text under which a struct is stored.
pub fn write(value: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Envelope<T> {
        shape: usize,
        #[serde(flatten)]
        value: T,
    }
    serde_json::to_string(&Envelope { shape: MIGRATIONS.len() + 1, value })
        .expect("the sim's types are plain data")
}

/// A stored value of any shape so far, as today's type. `T` may hold only some of its fields.
pub fn read<P: Parser, T: DeserializeOwned>(kind: Kind, text: &str) -> Result<T, SaveError> {
    read_through::<P, T>(MIGRATIONS, kind, text)
}

fn read_through<P: Parser, T: DeserializeOwned>(
    migrations: &[Migration],
    kind: Kind,
    text: &str,
) -> Result<T, SaveError> {
    let shape = match text.strip_prefix(r#"{"shape":"#) {
        Some(rest) => rest.split_once(',').and_then(|(number, _)| number.parse().ok()),
        None => Some(1_usize),
    };
    let done = shape.and_then(|shape| shape.checked_sub(1));
    let done = done.ok_or_else(|| SaveError::Damaged("its version is no number".into()))?;
    let pending = migrations.get(done..).ok_or(SaveError::NewerRun)?;
    if pending.is_empty() {
        return P::parse(text).map_err(SaveError::Damaged);
    }
    let mut value = SerdeJson::parse(text).map_err(SaveError::Damaged)?;
    pending.iter().for_each(|migrate| migrate(kind, &mut value));
    P::parse(&value.to_string()).map_err(SaveError::Damaged)
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Hero {
        hit_points: u32,
    }

    const RENAME_THEN_DOUBLE: &[Migration] = &[
        |kind, hero| {
            if kind == Kind::Entry {
                hero["hit_points"] = hero["hp"].take();
            }
        },
        |_, hero| hero["hit_points"] = hero["hit_points"].as_u64().map(|hp| 2 * hp).into(),
    ];

    #[test]
    fn a_value_that_todays_type_cannot_parse_goes_through_the_migrations_that_it_lacks() {
        let read = |text| read_through::<SerdeJson, Hero>(RENAME_THEN_DOUBLE, Kind::Entry, text);
        for text in
            [r#"{"hp":4}"#, r#"{"shape":2,"hit_points":4}"#, r#"{"shape":3,"hit_points":8}"#]
        {
            assert_eq!(read(text), Ok(Hero { hit_points: 8 }), "{text}");
        }
        assert_eq!(read(r#"{"shape":4,"hit_points":8}"#), Err(SaveError::NewerRun));
        assert!(matches!(read(r#"{"shape":0,"hp":4}"#), Err(SaveError::Damaged(_))));
    }

    #[test]
    fn what_is_written_names_todays_shape_and_reads_back() {
        let text = write(&Hero { hit_points: 3 });
        assert_eq!(text, format!(r#"{{"shape":{},"hit_points":3}}"#, MIGRATIONS.len() + 1));
        assert_eq!(read::<SerdeJson, _>(Kind::Entry, &text), Ok(Hero { hit_points: 3 }));
    }
}
