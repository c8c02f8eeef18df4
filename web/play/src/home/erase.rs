//! Deleting all that is the player's.

use augury_stage::{ConfirmButton, Icon, icons, session::Connection};
use leptos::prelude::*;

use crate::{
    route::{Route, Router},
    saves::Saves,
    waiting::Task,
};

#[component]
pub fn DeleteEverything() -> impl IntoView {
    let (connection, router) = (expect_context::<Connection>(), expect_context::<Router>());
    let task = Task::default();
    let (place, loss) = match Saves::here() {
        Saves::Server => (
            "Your runs are kept on this server, and a cookie says that they are yours.",
            "Every run is deleted from the server, and every device is signed out.",
        ),
        Saves::Browser => (
            "Your runs are kept in this browser alone. Export one to move it.",
            "Every run is deleted from this browser.",
        ),
    };
    let delete = move || {
        task.run(async move {
            Saves::here().delete_all().await?;
            connection.discard(None).await;
            router.go(Route::Home);
            Ok(())
        });
    };
    view! {
        <section class="stack erase">
            <div class="row spread">
                <p class="small dim">{place}</p>
                <ConfirmButton
                    class="button danger"
                    question="Delete all your runs?"
                    detail=format!("{loss} This cannot be undone. The designer's drafts stay.")
                    answer="Delete them all"
                    on_confirm=delete
                >
                    <Icon icon=icons::LuTrash2 />
                    "Delete everything"
                </ConfirmButton>
            </div>
            {task.error()}
        </section>
    }
}
