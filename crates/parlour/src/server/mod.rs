//! Accepting connections, routing them, and stopping cleanly.

mod connection;
mod redirect;

use std::io::{self, Write};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::from_fn_with_state;
use axum::routing::get;
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::Semaphore;
use tokio::task::JoinSet;

use crate::http::{self, App, Routes};
use crate::{api, classic, web};
use connection::Connections;

/// Websockets are counted apart, once they have been upgraded.
const MAX_CONNECTIONS: u32 = 10_000;

/// How long requests in progress get at shutdown.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(5);
const TOO_MANY_CONNECTIONS: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nretry-after: 5\r\ncontent-length: 0\r\n\r\n";

pub(crate) fn routes() -> Routes {
    Routes::new()
        .route("/healthz", get(http::health))
        .route("/metrics", get(http::metrics))
        .route("/robots.txt", get(http::robots_txt))
        .merge(api::routes())
        .merge(classic::routes())
        .merge(web::routes())
}

pub(crate) fn router(app: &App) -> Router {
    let routes = routes().router.layer(DefaultBodyLimit::max(http::MAX_BODY_BYTES));
    let routes = match app.site.base() {
        "" => routes,
        base => Router::new().nest(base, routes).route(&format!("{base}/"), get(web::home)),
    };
    let show_failure: http::FailurePage = web::failure_page;
    let guard = from_fn_with_state((app.clone(), show_failure), http::guard);
    routes.layer(guard).with_state(app.clone())
}

pub(crate) fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    // The usual limit of 1,024 open files is less than one school.
    rlimit::increase_nofile_limit(65_536).ok();
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    #[cfg(unix)]
    socket.set_reuseaddr(true)?;
    if address.is_ipv6() {
        // `::` then takes IPv4 too, on every system.
        socket2::SockRef::from(&socket).set_only_v6(false)?;
    }
    socket.bind(address)?;
    socket.listen(4096)
}

/// Completes on Ctrl-C or SIGTERM.
pub(crate) fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let [mut interrupt, mut terminate] = {
        use tokio::signal::unix::{SignalKind, signal};
        // SIGXFSZ would end the process at a file size limit. Caught, it leaves a write that fails like any other.
        const SIGXFSZ: i32 = 25;
        drop(signal(SignalKind::from_raw(SIGXFSZ))?);
        [signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?]
    };
    #[cfg(windows)]
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    #[cfg(windows)]
    let mut terminate = tokio::signal::windows::ctrl_close()?;
    Ok(async move {
        tokio::select! { _ = interrupt.recv() => {}, _ = terminate.recv() => {} }
    })
}

/// A connection is kept for `idle_timeout` between two requests.
pub(crate) async fn serve(
    listeners: Vec<TcpListener>,
    app: App,
    idle_timeout: Duration,
    stop: impl Future<Output = ()>,
) {
    let connections = Arc::new(Semaphore::new(MAX_CONNECTIONS as usize));
    let handler = Arc::new(Connections::new(app.clone(), router(&app), idle_timeout));
    let accepting = JoinSet::from_iter(
        listeners
            .into_iter()
            .map(|listener| accept(listener, handler.clone(), connections.clone())),
    );
    stop.await;
    tracing::info!("closing");
    drop(accepting);
    app.closing.send_replace(true);
    let all_closed = async {
        connections.acquire_many(MAX_CONNECTIONS).await.ok();
        // Websockets are still saying goodbye.
        while app.limits.places.open_feeds() > 0 {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    tokio::time::timeout(SHUTDOWN_GRACE, all_closed).await.ok();
}

async fn accept(listener: TcpListener, handler: Arc<Connections>, connections: Arc<Semaphore>) {
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Out of files, most likely: wait for some to close.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        let Ok(permit) = connections.clone().try_acquire_owned() else {
            // Tokio does not know yet that a new socket can be written to.
            stream.into_std().and_then(|mut stream| stream.write(TOO_MANY_CONNECTIONS)).ok();
            continue;
        };
        let handler = handler.clone();
        tokio::spawn(async move {
            handler.serve(stream, peer).await;
            drop(permit);
        });
    }
}
