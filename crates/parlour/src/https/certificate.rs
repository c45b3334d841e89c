//! A certificate with its key, ready to be served.

use std::sync::Arc;
use std::time::SystemTime;

use anyhow::{Context, Result};
use rustls::ServerConfig;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::sign::{CertifiedKey, SingleCertAndKey};
use x509_cert::der::Decode;
use x509_cert::ext::pkix::SubjectAltName;
use x509_cert::ext::pkix::name::GeneralName;

use crate::outgoing::cryptography;

/// The protocol under which an authority asks for the proof that this server has the name.
pub(super) const PROOF_PROTOCOL: &[u8] = b"acme-tls/1";

#[derive(Clone)]
pub(crate) struct Certificate {
    pub(super) config: Arc<ServerConfig>,
    /// The first that it is good for, wildcards aside.
    pub(crate) name: Option<String>,
    starts: SystemTime,
    pub(crate) ends: SystemTime,
}

impl Certificate {
    /// Both are PEM, and may be the same text.
    pub(super) fn read(chain: &[u8], key: &[u8]) -> Result<Self> {
        let no_certificate = "the certificate must be PEM: a text with the line BEGIN CERTIFICATE";
        let chain = CertificateDer::pem_slice_iter(chain)
            .collect::<Result<Vec<_>, _>>()
            .context(no_certificate)?;
        let own = x509_cert::Certificate::from_der(chain.first().context(no_certificate)?)?.tbs_certificate;
        let key = PrivateKeyDer::from_pem_slice(key)
            .ok()
            .context("the key must be PEM, with no password on it")?;
        let pair = CertifiedKey::from_der(chain, key, &cryptography());
        let pair = pair.context("the key is not that of the file's first certificate")?;
        let names = own.get::<SubjectAltName>()?.into_iter().flat_map(|(_, names)| names.0);
        let mut names = names.filter_map(|name| if let GeneralName::DnsName(name) = name { Some(name) } else { None });
        Ok(Self {
            config: serving(pair, b"http/1.1")?,
            name: names.find(|name| !name.as_str().starts_with('*')).map(|name| name.to_string()),
            starts: own.validity.not_before.to_system_time(),
            ends: own.validity.not_after.to_system_time(),
        })
    }

    /// With a third of its life left, so that a failure can be mended in time.
    pub(super) fn renewal(&self) -> SystemTime {
        self.ends - self.ends.duration_since(self.starts).unwrap_or_default() / 3
    }
}

/// Serves the proof of RFC 8737: a self-signed certificate that holds the digest which the authority expects.
pub(super) fn proof(domain: &str, digest: &[u8; 32]) -> Result<Arc<ServerConfig>> {
    let key = rcgen::KeyPair::generate()?;
    let mut fields = rcgen::CertificateParams::new([domain.to_owned()])?;
    fields.custom_extensions.push(rcgen::CustomExtension::new_acme_identifier(digest));
    let chain = vec![fields.self_signed(&key)?.into()];
    let key = cryptography().key_provider.load_private_key(key.into())?;
    serving(CertifiedKey::new(chain, key), PROOF_PROTOCOL)
}

fn serving(pair: CertifiedKey, protocol: &[u8]) -> Result<Arc<ServerConfig>> {
    let builder = ServerConfig::builder_with_provider(cryptography()).with_safe_default_protocol_versions()?;
    let mut config = builder.with_no_client_auth().with_cert_resolver(Arc::new(SingleCertAndKey::from(pair)));
    config.alpn_protocols = vec![protocol.to_vec()];
    Ok(Arc::new(config))
}
