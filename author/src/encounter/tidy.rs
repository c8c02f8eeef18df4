//! Serde helpers that keep a written file as short as a typed one.

use serde::Serializer;

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Writes `10`, not `10.0`.
pub(crate) fn number<S: Serializer>(number: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    match *number as i32 {
        whole if f64::from(whole) == *number => serializer.serialize_i32(whole),
        _ => serializer.serialize_f64(*number),
    }
}
