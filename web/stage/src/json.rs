//! Reads JSON with the browser's parser.
//!
//! Everything that the game's page reads goes this one way: serde generates a reader for each
//! type and each parser, and those for `serde_json` were the largest part of the download.

use augury_sim::protocol::envelope::Parser;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Error;

pub struct BrowserJson;

impl Parser for BrowserJson {
    fn parse<T: DeserializeOwned>(text: &str) -> Result<T, String> {
        parse(text).map_err(|error| error.to_string())
    }
}

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    serde_wasm_bindgen::from_value(js_sys::JSON::parse(text)?)
}
