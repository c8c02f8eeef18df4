//! The designer: a file on one side, and what it leads to on the other.
//!
//! Each tool is a folder that sets a [`source`] and its [`form`]s beside [`plot`]s, in the
//! [`frame`]. Long calculations run in [`workers`], which are further instances of this module.

mod effect;
mod encounter;
pub mod form;
pub mod frame;
pub mod plot;
mod site;
pub mod source;
pub mod workers;

use frame::{Page, Tool};
use leptos::prelude::*;

const TOOLS: &[Tool] = &[encounter::TOOL, encounter::pack::TOOL, effect::TOOL, site::TOOL];

fn main() {
    // A worker has no window, and waits for its jobs instead.
    if web_sys::window().is_some() {
        augury_stage::gesture::guard();
        mount_to_body(|| view! { <Page tools=TOOLS /> });
    }
}
