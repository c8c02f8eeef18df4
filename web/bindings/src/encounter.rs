//! Loading an encounter file, and forecasting it.

use augury_sim::{
    content,
    forecast::{self, Forecaster, MAX_TRIALS, Report},
};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::value::{from_js, from_js_or_default, to_js};

/// A checked duel or skirmish.
#[wasm_bindgen]
pub struct Encounter(pub(crate) content::Encounter);

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ForecastOptions {
    trials: u32,
    seed: u32,
}

impl Default for ForecastOptions {
    fn default() -> Self {
        Self { trials: 10_000, seed: 1 }
    }
}

#[wasm_bindgen]
impl Encounter {
    /// Reads YAML or JSON. A fault throws an `Error` whose `diagnostics` give each place and cause.
    #[wasm_bindgen(constructor)]
    pub fn load(text: &str, file: Option<String>) -> Result<Self, JsValue> {
        match augury_author::load_encounter(file.as_deref().unwrap_or("encounter"), text) {
            Ok(encounter) => Ok(Self(encounter)),
            Err(faults) => {
                let error = js_sys::Error::new(&faults.to_string());
                js_sys::Reflect::set(&error, &"diagnostics".into(), &to_js(&faults)?)?;
                Err(error.into())
            }
        }
    }

    #[wasm_bindgen(getter)]
    pub fn name(&self) -> String {
        self.0.name.clone()
    }

    /// The numbers of `augury forecast`, worked out on the calling thread.
    #[wasm_bindgen(unchecked_return_type = "Sim.Report")]
    pub fn forecast(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "{ trials?: number, seed?: number }")]
        options: JsValue,
    ) -> Result<JsValue, JsError> {
        let ForecastOptions { trials, seed } = from_js_or_default(options)?;
        if !(1..=MAX_TRIALS).contains(&trials) {
            return Err(JsError::new(&format!("trials must be from 1 to {MAX_TRIALS}")));
        }
        to_js(&Report::new(&self.0, &Forecaster::new(&self.0).tally(seed, 0..trials)))
    }

    /// One whole fight with both sides automatic, as `augury fight` plays it.
    #[wasm_bindgen(unchecked_return_type = "Sim.Replay")]
    pub fn fight(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] seed: JsValue,
    ) -> Result<JsValue, JsError> {
        to_js(&forecast::replay(&self.0, from_js(seed)?))
    }
}
