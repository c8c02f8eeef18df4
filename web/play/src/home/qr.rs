//! An address as a picture that a phone's camera can read.

use leptos::prelude::*;
use qrcodegen::QrCodeEcc;

/// The blank margin that the standard asks for, in modules.
const QUIET_ZONE: i32 = 4;

#[component]
pub fn QrCode(text: String) -> impl IntoView {
    let code = qrcodegen::QrCode::encode_text(&text, QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let (corner, side) = (-QUIET_ZONE, code.size() + 2 * QUIET_ZONE);
    Some(view! {
        <svg class="qr-code" role="img" aria-label="The link as a QR code" viewBox=format!("{corner} {corner} {side} {side}")>
            <path d=path />
        </svg>
    })
}
