//! Values across the boundary, in the shapes that they have as JSON.

use serde::{Serialize, de::DeserializeOwned};
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

pub fn to_js(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(value.serialize(&Serializer::json_compatible())?)
}

/// Goes by way of a JSON value, because serde-wasm-bindgen alone lets unknown keys through.
pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, JsError> {
    Ok(serde_json::from_value(serde_wasm_bindgen::from_value(value)?)?)
}

pub fn from_js_or_default<T: DeserializeOwned + Default>(value: JsValue) -> Result<T, JsError> {
    Ok(from_js::<Option<T>>(value)?.unwrap_or_default())
}
