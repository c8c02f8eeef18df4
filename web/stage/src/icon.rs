//! Icons from the Lucide set. Only those that a page names end up in it.

pub use icondata_core::Icon as Glyph;
pub use icondata_lu as icons;
use leptos::prelude::*;

/// A decorative icon in the size and colour of the text around it.
#[component]
pub fn Icon(icon: Glyph) -> impl IntoView {
    view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true" inner_html=icon.data /> }
}
