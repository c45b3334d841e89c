//! HTTPS without a proxy: the certificate of the moment, and keeping it fresh.

mod authority;
mod certificate;
mod trouble;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
pub(crate) use authority::Authority;
use certificate::{Certificate, PROOF_PROTOCOL};
use parking_lot::Mutex;
use parlour_messages::Message;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::time::sleep;
use tokio_rustls::LazyConfigAcceptor;
use tokio_rustls::server::TlsStream;
use trouble::Trouble;

/// How often a certificate is read again, in case it has been replaced.
const REREAD_PERIOD: Duration = Duration::from_secs(60);
const WAIT_FOR_ANOTHER_NODE: Duration = Duration::from_secs(1);
const WAIT_WITH_WRONG_CLOCK: Duration = Duration::from_secs(2 * 86_400);
const LONGEST_PAUSE: Duration = Duration::from_secs(3600);

pub(crate) struct Https {
    source: Source,
    certificate: Mutex<Option<Certificate>>,
    trouble: Mutex<Option<Message>>,
}

pub(crate) enum Source {
    Files(Files),
    Authority(Authority),
}

pub(crate) struct Files {
    pub(crate) certificate: PathBuf,
    pub(crate) key: PathBuf,
}

impl Files {
    fn read(&self) -> Result<Certificate> {
        let read = |file: &PathBuf| std::fs::read(file).with_context(|| format!("cannot read {}", file.display()));
        Certificate::read(&read(&self.certificate)?, &read(&self.key)?)
            .with_context(|| format!("cannot use {} with {}", self.certificate.display(), self.key.display()))
    }
}

impl Https {
    /// It returns without waiting for an authority, which has to reach the server first.
    pub(crate) async fn start(source: Source) -> Result<Arc<Self>> {
        let certificate = match &source {
            Source::Files(files) => Some(files.read()?),
            Source::Authority(authority) => authority.stored().await?,
        };
        let https = Arc::new(Self { source, certificate: Mutex::new(certificate), trouble: Mutex::default() });
        tokio::spawn(https.clone().keep_fresh());
        Ok(https)
    }

    pub(crate) fn certificate(&self) -> Option<Certificate> {
        self.certificate.lock().clone()
    }

    /// Why the last try at getting a certificate failed.
    pub(crate) fn trouble(&self) -> Option<Message> {
        self.trouble.lock().clone()
    }

    /// `None` if the handshake fails, or was only the authority's look at the proof.
    pub(crate) async fn accept(&self, stream: TcpStream) -> Option<TlsStream<TcpStream>> {
        let handshake = LazyConfigAcceptor::new(Default::default(), stream).await.ok()?;
        let wants_proof = handshake.client_hello().alpn().into_iter().flatten().any(|name| name == PROOF_PROTOCOL);
        if wants_proof && let Source::Authority(authority) = &self.source {
            handshake.into_stream(authority.proof().await?).await.ok()?.shutdown().await.ok();
            return None;
        }
        handshake.into_stream(self.certificate()?.config).await.ok()
    }

    async fn keep_fresh(self: Arc<Self>) {
        match &self.source {
            Source::Files(files) => self.follow_files(files).await,
            Source::Authority(authority) => self.follow_authority(authority).await,
        }
    }

    /// Files that cannot be used are probably being replaced, so the last good pair stays.
    async fn follow_files(&self, files: &Files) {
        loop {
            sleep(REREAD_PERIOD).await;
            match files.read() {
                Ok(certificate) => self.serve(certificate),
                Err(error) => self.report(Message::verbatim(format!("{error:#}"))),
            }
        }
    }

    async fn follow_authority(&self, authority: &Authority) {
        let mut last_pause = Duration::ZERO;
        loop {
            match self.renew_if_due(authority).await {
                Ok(Some(time_left)) => {
                    last_pause = Duration::ZERO;
                    sleep(time_left.min(REREAD_PERIOD)).await;
                }
                Ok(None) => sleep(WAIT_FOR_ANOTHER_NODE).await,
                Err(error) => {
                    let Trouble { advice, pause } = Trouble::of(&error, &authority.domain);
                    self.report(advice);
                    last_pause = (last_pause * 2).clamp(pause, LONGEST_PAUSE);
                    sleep(last_pause).await;
                }
            }
        }
    }

    /// Returns the time until the stored certificate is due, or `None` if a new one has been asked for.
    async fn renew_if_due(&self, authority: &Authority) -> Result<Option<Duration>> {
        let stored = authority.stored().await?;
        if let Some(certificate) = &stored {
            self.serve(certificate.clone());
            if let Ok(time_left) = certificate.renewal().duration_since(SystemTime::now()) {
                return Ok(Some(time_left));
            }
        }
        let is_renewed = authority.renew(stored.as_ref()).await?;
        let Some(new) = authority.stored().await?.filter(|_| is_renewed) else { return Ok(None) };
        self.serve(new.clone());
        // With a clock that is far ahead, every certificate is due at once. Asking on would get the server banned.
        if new.renewal() <= SystemTime::now() {
            sleep(WAIT_WITH_WRONG_CLOCK).await;
        }
        Ok(None)
    }

    fn serve(&self, certificate: Certificate) {
        let mut current = self.certificate.lock();
        // The same one is left in place, with the sessions that browsers can resume.
        if current
            .as_ref()
            .is_none_or(|current| (current.ends, &current.name) != (certificate.ends, &certificate.name))
        {
            tracing::info!("HTTPS is ready, with a new certificate");
            *current = Some(certificate);
        }
        *self.trouble.lock() = None;
    }

    fn report(&self, advice: Message) {
        tracing::error!("{advice}");
        *self.trouble.lock() = Some(advice);
    }
}
