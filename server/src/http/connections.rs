//! Accepting connections, and closing those that go quiet.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use axum::{Router, extract::ConnectInfo, http::Request};
use hyper::{
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    server::graceful::{GracefulShutdown, Watcher},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::Semaphore,
};
use tokio_io_timeout::TimeoutWriter;

use super::App;

/// How long a caller may take over a request's head, or leave a body unsent or a reply unread.
pub const PATIENCE: Duration = Duration::from_secs(20);
const MAX_CONNECTIONS: usize = 10_000;
/// For a request's head, and for each read of its body.
const BUFFER: usize = 64 << 10;
/// How long requests under way get to finish at shutdown.
const GRACE: Duration = Duration::from_secs(10);

/// Serves until `stop`, and then until the requests under way are answered.
pub async fn serve(
    app: &App,
    router: Router,
    mut listener: TcpListener,
    stop: impl Future<Output = ()>,
) {
    let (open, room) = (GracefulShutdown::new(), Arc::new(Semaphore::new(MAX_CONNECTIONS)));
    let accept = async {
        while let Ok(place) = Arc::clone(&room).acquire_owned().await {
            let (socket, peer) = axum::serve::Listener::accept(&mut listener).await;
            let slot = app.limits.connections.take(peer.ip().into());
            // A proxy's connections are everybody's.
            if slot.is_some() || app.behind_proxy {
                let connection = converse(socket, peer, router.clone(), open.watcher());
                tokio::spawn(async move {
                    connection.await;
                    drop((place, slot));
                });
            }
        }
    };
    tokio::select! {
        () = accept => {}
        () = stop => tracing::info!("shutting down"),
    }
    drop(listener);
    if tokio::time::timeout(GRACE, open.shutdown()).await.is_err() {
        tracing::warn!("some requests were still open at shutdown");
    }
}

async fn converse(socket: TcpStream, peer: SocketAddr, router: Router, shutdown: Watcher) {
    socket.set_nodelay(true).ok();
    let mut socket = TimeoutWriter::new(socket);
    socket.set_timeout(Some(PATIENCE));
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<_>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(PATIENCE)
        .max_buf_size(BUFFER)
        .serve_connection(TokioIo::new(Box::pin(socket)), service);
    // However it ends, there is nobody left to tell.
    shutdown.watch(connection).await.ok();
}
