//! A run played by commands, with its secrets held here.

use augury_sim::{
    content::{Content, DiceMode},
    dice::SecretKey,
    event::Event,
    run::{RunOptions, State},
};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::{
    Encounter,
    value::{from_js, from_js_or_default, to_js},
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill_at_random(bytes: &mut [u8]);
}

/// An encounter played by hand.
#[wasm_bindgen]
pub struct Game {
    content: Content,
    state: State,
    opening: Vec<Event>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct GameOptions {
    seed: Option<u32>,
    dice: DiceMode,
}

#[wasm_bindgen]
impl Game {
    /// Starts the fight. The same `seed` and commands give the same game; with none it is random.
    #[wasm_bindgen(constructor)]
    pub fn start(
        encounter: &Encounter,
        #[wasm_bindgen(unchecked_optional_param_type = "{ seed?: number, dice?: Sim.DiceMode }")]
        options: JsValue,
    ) -> Result<Self, JsError> {
        let GameOptions { seed, dice } = from_js_or_default(options)?;
        let key = seed.map_or_else(random_key, |seed| SecretKey::from_seed(seed.into()));
        let content = Content::single(encounter.0.clone());
        let options = RunOptions { dice, ..RunOptions::default() };
        let (state, opening) = State::start(&content, content.revision(), &options, key)?;
        Ok(Self { content, state, opening })
    }

    /// What happened before the player's first turn.
    #[wasm_bindgen(getter, unchecked_return_type = "Sim.Event[]")]
    pub fn opening(&self) -> Result<JsValue, JsError> {
        to_js(&self.opening)
    }

    #[wasm_bindgen(getter, unchecked_return_type = "Sim.View")]
    pub fn view(&self) -> Result<JsValue, JsError> {
        to_js(&self.state.view)
    }

    /// The commands that are open now. Empty once the run has ended.
    #[wasm_bindgen(unchecked_return_type = "Sim.Command[]")]
    pub fn legal(&self) -> Result<JsValue, JsError> {
        to_js(&self.state.view.legal(&self.content))
    }

    /// Plays a command and its follow-ups. A refusal throws its reason and changes nothing.
    #[wasm_bindgen(unchecked_return_type = "Sim.Event[]")]
    pub fn apply(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Sim.Command")] command: JsValue,
    ) -> Result<JsValue, JsError> {
        let (state, events) = self.state.apply(&self.content, &from_js(command)?)?;
        self.state = state;
        to_js(&events)
    }
}

fn random_key() -> SecretKey {
    let mut bytes = [0; 32];
    fill_at_random(&mut bytes);
    SecretKey::new(bytes)
}
