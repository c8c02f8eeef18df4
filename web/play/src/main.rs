//! Augury's game page.

mod campaign;
mod header;
mod home;
mod route;
mod run;
mod saves;
mod site;
mod status;
mod waiting;

use augury_stage::session::Connection;
use leptos::prelude::*;

use self::{
    home::Home,
    route::{Route, Router},
    run::RunPage,
    saves::Saves,
};

fn main() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    augury_stage::gesture::guard();
    mount_to_body(|| {
        Connection::start(|run| Saves::here().authority(run, None));
        let router = Router::start();
        move || match router.route() {
            Route::Home => view! { <Home /> }.into_any(),
            Route::Play(request) => view! { <RunPage request /> }.into_any(),
        }
    });
}
