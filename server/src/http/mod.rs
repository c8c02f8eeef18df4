//! The HTTP API, and the pages beside it.

mod body;
mod content;
mod error;
mod guard;
mod metrics;
#[cfg(feature = "schema")]
pub mod openapi;
mod pages;
mod players;
mod rate;
mod runs;
mod saves;

use std::{net::SocketAddr, sync::Arc, time::Duration};

use axum::{
    Router, middleware,
    routing::{any, get, post},
};
use tokio::{
    net::TcpListener,
    sync::{Semaphore, oneshot},
};
use tower_http::compression::CompressionLayer;

use crate::{catalog::Catalog, files::Files, store::Store};
use error::Error;

const MAX_BODY: usize = 64 << 10;
const MAX_SAVE: usize = augury_sim::protocol::SavedRun::MAX_BYTES;
/// How long requests under way get to finish at shutdown.
const GRACE: Duration = Duration::from_secs(10);

/// What the handlers share.
pub struct App {
    store: Store,
    catalog: Catalog,
    pages: Files,
    metrics: metrics::Metrics,
    rate: rate::Limiter,
    /// Each export or import holds a whole journal in memory.
    saves: Semaphore,
}

type Shared = axum::extract::State<Arc<App>>;

impl App {
    /// The store must have the catalog's content pinned. `rate` is in requests a second.
    pub fn new(store: Store, catalog: Catalog, pages: Files, rate: u32) -> Self {
        let (metrics, rate) = (metrics::Metrics::new(), rate::Limiter::new(rate));
        Self { store, catalog, pages, metrics, rate, saves: Semaphore::new(2) }
    }

    /// Serves until `stop`, and then until the requests under way are answered.
    pub async fn serve(self, listener: TcpListener, stop: impl Future<Output = ()>) {
        use axum::serve::ListenerExt;
        let listener = listener.tap_io(|socket| drop(socket.set_nodelay(true)));
        let service = router(Arc::new(self)).into_make_service_with_connect_info::<SocketAddr>();
        let (stopping, stopped) = oneshot::channel::<()>();
        let server = axum::serve(listener, service).with_graceful_shutdown(async {
            stopped.await.ok();
        });
        let deadline = async {
            stop.await;
            tracing::info!("shutting down");
            drop(stopping);
            tokio::time::sleep(GRACE).await;
        };
        tokio::select! {
            _ = server.into_future() => {}
            () = deadline => tracing::warn!("some requests were still open at shutdown"),
        }
    }
}

fn router(app: Arc<App>) -> Router {
    let large = Router::new()
        .route("/api/content/{revision}", get(content::revision))
        .route("/api/runs/{id}/events", get(runs::events))
        .route("/api/runs/{id}/export", get(saves::export))
        .layer(CompressionLayer::new());
    Router::new()
        .route("/api/players", post(players::create).put(players::ensure))
        .route("/api/links", post(players::link))
        .route("/api/links/redeem", post(players::redeem))
        .route("/api/scenarios", get(content::scenarios))
        .route("/api/runs", get(runs::list).post(runs::create))
        .route("/api/runs/{id}", get(runs::open))
        .route("/api/runs/{id}/legal", get(runs::legal))
        .route("/api/runs/{id}/commands", post(runs::submit))
        .route("/api/runs/{id}/attempts", get(runs::attempts))
        .route("/api/runs/{id}/at/{sequence}", get(runs::at))
        .route("/api/runs/{id}/branches", post(saves::branch))
        .route("/api/imports", post(saves::import))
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
