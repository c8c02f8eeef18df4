//! Keeps the keyboard's place as one screen gives way to the next.

use leptos::{html, prelude::*};
use web_sys::{FocusOptions, HtmlElement};

/// Moves the focus, and leaves the page where it is.
pub fn take_focus(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}

/// Whether whatever had the focus has left the page.
pub fn is_focus_lost() -> bool {
    document().active_element().is_none_or(|element| element.tag_name() == "BODY")
}

/// The button that moves the story on. It takes the focus, so Enter is enough.
pub fn onward(label: &'static str, go: impl Fn() + 'static) -> AnyView {
    let button = NodeRef::<html::Button>::new();
    button.on_load(|button| take_focus(&button));
    view! { <button class="button primary large" node_ref=button on:click=move |_| go()>{label}</button> }.into_any()
}
