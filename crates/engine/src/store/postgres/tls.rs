//! TLS to PostgreSQL, with as much of a check on its certificate as `sslmode` asks for.

use std::fmt::Display;
use std::path::PathBuf;
use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{WebPkiSupportedAlgorithms, verify_tls12_signature, verify_tls13_signature};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme};
use tokio_postgres_rustls::MakeRustlsConnect;

use crate::error::{Error, Result};

pub(super) enum Roots {
    System,
    File(PathBuf),
}

pub(super) enum Check {
    Nothing,
    Authority(Roots),
    AuthorityAndName(Roots),
}

type Certificates = Vec<CertificateDer<'static>>;

fn unusable(what: impl Display, cause: impl Display) -> Error {
    Error::Database(format!("{what} cannot be used: {cause}"))
}

fn read_certificates(file: &std::path::Path) -> Result<Certificates> {
    let certificates = CertificateDer::pem_file_iter(file).and_then(Iterator::collect);
    certificates.map_err(|cause| unusable(file.display(), cause))
}

/// `identity` is the files of the client's own certificate and its key.
pub(super) fn connector(check: Check, identity: Option<(String, String)>) -> Result<MakeRustlsConnect> {
    #[allow(deprecated, reason = "ring lacks post-quantum key exchange, but builds quickly with only a C compiler")]
    let provider = rustls::crypto::ring::default_provider();
    let checks_name = matches!(check, Check::AuthorityAndName(_));
    let trusted = match check {
        Check::Nothing => None,
        Check::Authority(Roots::File(file)) | Check::AuthorityAndName(Roots::File(file)) => {
            Some(read_certificates(&file)?)
        }
        Check::Authority(Roots::System) | Check::AuthorityAndName(Roots::System) => {
            Some(rustls_native_certs::load_native_certs().certs)
        }
    };
    let verifier = Verifier { trusted, checks_name, algorithms: provider.signature_verification_algorithms };
    let builder = ClientConfig::builder_with_provider(Arc::new(provider))
        .with_safe_default_protocol_versions()
        .map_err(|cause| unusable("TLS", cause))?
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(verifier));
    Ok(MakeRustlsConnect::new(match identity {
        None => builder.with_no_client_auth(),
        Some((certificate, key)) => {
            let private_key = PrivateKeyDer::from_pem_file(&key).map_err(|cause| unusable(&key, cause))?;
            let chain = read_certificates(certificate.as_ref())?;
            builder
                .with_client_auth_cert(chain, private_key)
                .map_err(|cause| unusable(certificate, cause))?
        }
    }))
}

#[derive(Debug)]
struct Verifier {
    /// `None` takes any certificate.
    trusted: Option<Certificates>,
    checks_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer,
        intermediates: &[CertificateDer],
        name: &ServerName,
        _ocsp_response: &[u8],
        now: UnixTime,
    ) -> std::result::Result<ServerCertVerified, rustls::Error> {
        let Some(trusted) = &self.trusted else { return Ok(ServerCertVerified::assertion()) };
        let parsed = ParsedCertificate::try_from(certificate)?;
        // A server's self-signed certificate is usually marked as an authority's, which a chain may not end in.
        if !trusted.contains(certificate) {
            let mut roots = RootCertStore::empty();
            roots.add_parsable_certificates(trusted.iter().cloned());
            verify_server_cert_signed_by_trust_anchor(&parsed, &roots, intermediates, now, self.algorithms.all)?;
        }
        if self.checks_name {
            verify_server_name(&parsed, name)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> std::result::Result<HandshakeSignatureValid, rustls::Error> {
        verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> std::result::Result<HandshakeSignatureValid, rustls::Error> {
        verify_tls13_signature(message, certificate, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
