//! Where `parlour serve` listens, and what to do when it cannot.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};

use anyhow::{Context, Result, anyhow};
use tokio::net::TcpListener;

use super::Serve;
use crate::server::listen;

const HTTP: u16 = 80;
const HTTPS: u16 = 443;
const USUAL: u16 = 8080;

impl Serve {
    pub(super) fn is_https(&self) -> bool {
        self.domain.is_some() || self.tls_cert.is_some()
    }

    /// Many hosting services say in `PORT` where to listen.
    pub(super) fn port(&self) -> Result<u16> {
        match (self.port, std::env::var("PORT")) {
            (Some(port), _) => Ok(port),
            (None, Ok(port)) => port.parse().with_context(|| format!("PORT is “{port}”, which is not a port")),
            (None, Err(_)) => Ok(if self.is_https() { HTTPS } else { USUAL }),
        }
    }

    /// The main one is first.
    pub(super) fn listeners(&self) -> Result<Vec<TcpListener>> {
        let port = self.port()?;
        let mut listeners = vec![self.listen_on(port).map_err(|cause| explain(&cause, port, "--port"))?];
        if let Some(port) = self.http_port.or((port == HTTPS).then_some(HTTP)).filter(|_| self.is_https()) {
            match self.listen_on(port) {
                Ok(listener) => listeners.push(listener),
                Err(cause) => {
                    let trouble = explain(&cause, port, "--http-port");
                    tracing::warn!("people will have to type https:// before the name, because Parlour {trouble}");
                }
            }
        }
        Ok(listeners)
    }

    fn listen_on(&self, port: u16) -> io::Result<TcpListener> {
        let on_ipv4 = || listen((Ipv4Addr::UNSPECIFIED, port).into());
        match self.host {
            Some(host) => listen(SocketAddr::new(host, port)),
            // An authority prefers a domain's IPv6 address, and some machines have no IPv6 at all.
            None if self.domain.is_some() => listen((Ipv6Addr::UNSPECIFIED, port).into()).or_else(|_| on_ipv4()),
            None => on_ipv4(),
        }
    }
}

fn explain(cause: &io::Error, port: u16, flag: &str) -> anyhow::Error {
    let remedy = match cause.kind() {
        ErrorKind::AddrInUse => format!(
            "another program has it, such as a Parlour that is running already, nginx or Apache. Stop that, or \
            choose another port with {flag}"
        ),
        ErrorKind::PermissionDenied if cfg!(unix) => {
            format!("only an administrator may. Put sudo before the command, or choose a port above 1023 with {flag}")
        }
        ErrorKind::AddrNotAvailable => "--host is not one of this machine's addresses".to_owned(),
        _ => format!("{cause}. Choose another with {flag}"),
    };
    anyhow!("cannot listen on port {port}: {remedy}")
}
