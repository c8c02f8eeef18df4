//! The HTTP API, and the pages beside it.

mod body;
mod connections;
mod content;
mod cookie;
mod devices;
mod error;
mod guard;
mod import;
mod limits;
mod metrics;
#[cfg(feature = "schema")]
pub mod openapi;
mod page_files;
mod pages;
mod players;
mod runs;
mod saves;
mod upload;

use std::{sync::Arc, time::Duration};

use augury_sim::protocol::SavedRun;
use axum::{
    Router, middleware,
    routing::{any, delete, get, post},
};
use tokio::{net::TcpListener, sync::Semaphore};
use tower_http::compression::CompressionLayer;

pub use limits::USUAL_RATE;
pub use page_files::PageFiles;

use crate::{
    catalog::Catalog,
    store::{Store, Sweep},
};
use error::Error;

/// How often to look for rows that a crash or a hang-up has left unswept.
const SWEEP_EVERY: Duration = Duration::from_secs(60);

/// What the operator has chosen.
pub struct Settings {
    /// In requests a second, for one player.
    pub rate: u32,
    pub player_bytes: u64,
    /// Whether `X-Forwarded-For` can be believed.
    pub behind_proxy: bool,
}

/// What the handlers share.
pub struct App {
    store: Store,
    catalog: Catalog,
    pages: PageFiles,
    cookie: cookie::Cookie,
    metrics: metrics::Metrics,
    limits: limits::Limits,
    behind_proxy: bool,
    max_save: usize,
    uploads: upload::UploadDisk,
    /// An import holds its file in memory.
    import_turn: Arc<Semaphore>,
}

type Shared = axum::extract::State<Arc<App>>;

impl App {
    /// The store, whose database has this `id`, must have the catalog's content pinned.
    pub fn new(
        store: Store,
        id: &str,
        catalog: Catalog,
        pages: PageFiles,
        settings: &Settings,
    ) -> Self {
        // A file is at most a third larger than its run, so whatever is stored can come back.
        let max_save = SavedRun::MAX_BYTES.max((settings.player_bytes / 2 * 3) as usize);
        Self {
            store,
            catalog,
            pages,
            cookie: cookie::Cookie::of_database(id),
            metrics: metrics::Metrics::new(),
            limits: limits::Limits::new(settings.rate),
            behind_proxy: settings.behind_proxy,
            max_save,
            uploads: upload::UploadDisk::new(),
            import_turn: Arc::new(Semaphore::new(1)),
        }
    }

    /// Serves until `stop`, and then until the requests under way are answered.
    pub async fn serve(self, listener: TcpListener, stop: impl Future<Output = ()>) {
        let app = Arc::new(self);
        let keep_sweeping = async {
            loop {
                app.sweep(Sweep::Everyone).await;
                tokio::time::sleep(SWEEP_EVERY).await;
            }
        };
        tokio::select! {
            () = connections::serve(&app, router(Arc::clone(&app)), listener, stop) => {}
            () = keep_sweeping => {}
        }
    }

    /// What was deleted is gone whether or not this works, and a later sweep takes what it leaves.
    async fn sweep(&self, whose: Sweep) {
        self.store.sweep(whose).await.ok();
    }
}

fn router(app: Arc<App>) -> Router {
    let large = Router::new()
        .route("/api/content/{revision}", get(content::revision))
        .route("/api/runs/{id}/events", get(runs::events))
        .layer(CompressionLayer::new());
    Router::new()
        .route("/api/players", post(players::create).put(players::ensure).delete(players::delete))
        .route("/api/links", post(devices::link))
        .route("/api/links/redeem", post(devices::redeem))
        .route("/api/devices", get(devices::list))
        .route("/api/devices/{device}", delete(devices::unlink))
        .route("/api/scenarios", get(content::scenarios))
        .route("/api/runs", get(runs::list).post(runs::create))
        .route("/api/runs/{id}", get(runs::open).delete(runs::delete))
        .route("/api/runs/{id}/legal", get(runs::legal))
        .route("/api/runs/{id}/commands", post(runs::submit))
        .route("/api/runs/{id}/attempts", get(runs::attempts))
        .route("/api/runs/{id}/at/{sequence}", get(runs::at))
        .route("/api/runs/{id}/branches", post(saves::branch))
        .route("/api/runs/{id}/export", get(saves::export))
        .route(guard::IMPORTS, post(import::import))
        .merge(large)
        .route("/api/{*rest}", any(async || Error::NoRoute))
        // The designer's addresses are relative to its folder.
        .route("/design", get(async || axum::response::Redirect::temporary("design/")))
        .route("/healthz", get(metrics::health))
        .route("/metrics", get(metrics::scrape))
        .method_not_allowed_fallback(async || Error::WrongMethod)
        .fallback(pages::serve)
        .layer(middleware::from_fn_with_state(Arc::clone(&app), guard::every_request))
        .with_state(app)
}
