//! The npm package. It holds no rule: it only carries values between JavaScript and the sim.

mod encounter;
mod game;
mod predictor;
mod value;

pub use encounter::Encounter;
pub use game::Game;
pub use predictor::{Predictor, read_reply};
use wasm_bindgen::prelude::*;

// `sim.d.ts` is generated from the sim's types when the package is built.
#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
import type * as Sim from "./sim.js";
export type * from "./sim.js";
export type Reply<T> = { ok: T } | { failure: Sim.Failure };
"#;
