//! One connection, from its first byte to its last.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use axum::Router;
use axum::extract::Request;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_util::either::Either;
use tower::ServiceExt;

use super::redirect;
use crate::http::{App, Peer};
use crate::https::Https;

/// For a handshake, and for the headers of a connection's first request.
const HEADER_TIMEOUT: Duration = Duration::from_secs(20);
const MAX_HEADER_BYTES: usize = 32 << 10;
/// The first byte of every TLS connection, and of no HTTP request.
const HANDSHAKE: u8 = 0x16;

pub(super) struct Connections {
    app: App,
    router: Router,
    idle_timeout: Duration,
}

trait Stream: AsyncRead + AsyncWrite + Unpin + Send + 'static {}
impl<T: AsyncRead + AsyncWrite + Unpin + Send + 'static> Stream for T {}

/// Boxed, so that a plain connection does not carry the state of TLS.
type PlainOrTls = Either<TcpStream, Box<dyn Stream>>;

impl Connections {
    pub(super) fn new(app: App, router: Router, idle_timeout: Duration) -> Self {
        Self { app, router, idle_timeout }
    }

    pub(super) async fn serve(&self, stream: TcpStream, peer: SocketAddr) {
        stream.set_nodelay(true).ok();
        // The kernel drops a client that has stopped reading.
        #[cfg(target_os = "linux")]
        socket2::SockRef::from(&stream).set_tcp_user_timeout(Some(Duration::from_secs(30))).ok();
        let opened = match &self.app.https {
            None => Some((Either::Left(stream), self.router.clone())),
            Some(https) => Box::pin(timeout(HEADER_TIMEOUT, self.shake_hands(stream, https))).await.ok().flatten(),
        };
        if let Some((stream, router)) = opened {
            self.answer(stream, peer, router).await;
        }
    }

    /// Plain HTTP gets only a redirect, on whichever port it comes.
    async fn shake_hands(&self, stream: TcpStream, https: &Https) -> Option<(PlainOrTls, Router)> {
        let mut first = [0];
        stream.peek(&mut first).await.ok()?;
        Some(match first {
            [HANDSHAKE] => (Either::Right(Box::new(https.accept(stream).await?)), self.router.clone()),
            _ => (Either::Left(stream), redirect::router(&self.app)),
        })
    }

    async fn answer(&self, stream: PlainOrTls, peer: SocketAddr, router: Router) {
        let has_request = Arc::new(AtomicBool::new(false));
        let on_request = has_request.clone();
        let service = router.map_request(move |mut request: Request<hyper::body::Incoming>| {
            on_request.store(true, Relaxed);
            request.extensions_mut().insert(Peer(peer.ip().to_canonical()));
            request
        });
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(self.idle_timeout)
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
            () = self.app.closed() => connection.as_mut().graceful_shutdown(),
        }
        connection.await.ok();
    }
}
