//! Requests to other servers: a Parlour that a terminal joins, and the authority that gives certificates.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use rustls::crypto::CryptoProvider;
use ureq::http::Uri;
use ureq::tls::{Certificate, RootCerts, TlsConfig};
use ureq::{Agent, Proxy};

/// A Parlour answers a poll within 25 seconds.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(35);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);

pub(crate) fn agent_for(server: &Uri) -> Result<Agent> {
    let config = Agent::config_builder()
        .http_status_as_error(false)
        .max_redirects(0)
        .timeout_connect(Some(CONNECT_TIMEOUT))
        .timeout_global(Some(ANSWER_TIMEOUT))
        .proxy(proxy_for(server)?)
        .tls_config(tls_with_system_roots());
    Ok(config.build().into())
}

#[allow(deprecated, reason = "ring lacks post-quantum key exchange, but builds quickly with only a C compiler")]
pub(crate) fn cryptography() -> Arc<CryptoProvider> {
    Arc::new(rustls::crypto::ring::default_provider())
}

/// ureq's own choice is the first proxy that the environment has, whichever scheme that is for.
fn proxy_for(server: &Uri) -> Result<Option<Proxy>> {
    if Proxy::try_from_env().is_some_and(|proxy| proxy.is_no_proxy(server)) {
        return Ok(None);
    }
    let names = [server.scheme_str().unwrap_or("http"), "all"]
        .into_iter()
        .map(|scope| format!("{scope}_proxy"));
    let mut values = names
        .flat_map(|name| [name.to_uppercase(), name])
        .filter_map(|name| std::env::var(name).ok());
    let proxy = values.find(|value| !value.is_empty()).map(|value| Proxy::new(&value));
    proxy.transpose().context("the proxy in the environment is not an address")
}

fn tls_with_system_roots() -> TlsConfig {
    let system = rustls_native_certs::load_native_certs().certs;
    let roots = system.iter().map(|root| Certificate::from_der(root).to_owned());
    TlsConfig::builder()
        .unversioned_rustls_crypto_provider(cryptography())
        .root_certs(RootCerts::from(roots))
        .build()
}
