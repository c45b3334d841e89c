//! Accepting connections, routing them, and stopping cleanly.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use axum::Router;
use axum::extract::{DefaultBodyLimit, Request};
use axum::middleware::from_fn_with_state;
use axum::routing::get;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::Semaphore;
use tower::ServiceExt;

use crate::http::{self, App, Peer, Routes};
use crate::{api, classic, web};

/// Websockets are counted apart, once they have been upgraded.
const MAX_CONNECTIONS: u32 = 10_000;
/// For the headers of a connection's first request.
const HEADER_TIMEOUT: Duration = Duration::from_secs(20);
const MAX_HEADER_BYTES: usize = 32 << 10;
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
pub(crate) async fn serve(listener: TcpListener, app: App, idle_timeout: Duration, stop: impl Future<Output = ()>) {
    let connections = Arc::new(Semaphore::new(MAX_CONNECTIONS as usize));
    let accepting = tokio::spawn(accept(listener, app.clone(), idle_timeout, connections.clone()));
    stop.await;
    tracing::info!("closing");
    accepting.abort();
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

async fn accept(listener: TcpListener, app: App, idle_timeout: Duration, connections: Arc<Semaphore>) {
    let router = router(&app);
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
        let router = router.clone();
        let app = app.clone();
        tokio::spawn(async move {
            serve_connection(stream, peer, router, &app, idle_timeout).await;
            drop(permit);
        });
    }
}

async fn serve_connection(stream: TcpStream, peer: SocketAddr, router: Router, app: &App, idle_timeout: Duration) {
    stream.set_nodelay(true).ok();
    // The kernel drops a client that has stopped reading.
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(&stream).set_tcp_user_timeout(Some(Duration::from_secs(30))).ok();
    let has_request = Arc::new(AtomicBool::new(false));
    let on_request = has_request.clone();
    let service = router.map_request(move |mut request: Request<hyper::body::Incoming>| {
        on_request.store(true, Relaxed);
        request.extensions_mut().insert(Peer(peer.ip().to_canonical()));
        request
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(idle_timeout)
        .max_buf_size(MAX_HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(service))
        .with_upgrades();
    let mut connection = std::pin::pin!(connection);
    let stays_silent = async {
        tokio::time::sleep(HEADER_TIMEOUT).await;
        !has_request.load(Relaxed)
    };
    tokio::select! {
        _ = connection.as_mut() => return,
        true = stays_silent => return,
        () = app.closed() => connection.as_mut().graceful_shutdown(),
    }
    connection.await.ok();
}
