//! Augury's game page.

mod campaign;
mod header;
mod home;
mod route;
mod run;
mod saves;
mod site;
mod waiting;

use augury_stage::network::Conditions;
use leptos::prelude::*;

use self::{
    home::Home,
    route::{Route, Router},
    run::RunPage,
};

fn main() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    augury_stage::gesture::guard();
    mount_to_body(|| {
        provide_context(Conditions::default());
        let router = Router::start();
        move || match router.route() {
            Route::Home => view! { <Home /> }.into_any(),
            Route::Play(request) => view! { <RunPage request /> }.into_any(),
        }
    });
}
