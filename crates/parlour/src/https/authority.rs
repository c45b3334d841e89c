//! Getting a certificate from an ACME authority. All that it takes is in the database, so that nodes share it.

use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use axum::body::Bytes;
use axum::http::{Request, Uri};
use base64::prelude::{BASE64_STANDARD, Engine};
use http_body_util::{BodyExt, Full};
use instant_acme::{
    Account, AuthorizationStatus, BodyWrapper, BytesResponse, ChallengeType, Error, HttpClient, Identifier, NewAccount,
    NewOrder, Order, OrderStatus, RetryPolicy,
};
use parlour_engine::Node;
use rustls::ServerConfig;

use super::certificate::{self, Certificate};
use crate::outgoing;

/// How long the other nodes leave an order to the one that began it.
const ORDER_TIME: Duration = Duration::from_secs(90);
const POLLING: RetryPolicy = RetryPolicy::new().timeout(Duration::from_secs(40));

pub(crate) struct Authority {
    pub(crate) node: Arc<Node>,
    pub(crate) domain: String,
    pub(crate) directory: Uri,
}

impl Authority {
    /// The name of a note. What a trial authority has given is of no use once the real one is chosen.
    fn note(&self, what: &str) -> String {
        format!("{what} of {} from {}", self.domain, self.directory)
    }

    async fn read(&self, what: &str) -> Result<Option<String>> {
        Ok(self.node.note(&self.note(what)).await?.map(|note| note.value))
    }

    pub(super) async fn stored(&self) -> Result<Option<Certificate>> {
        Ok(self
            .read("certificate")
            .await?
            .and_then(|pem| Certificate::read(pem.as_bytes(), pem.as_bytes()).ok()))
    }

    /// The authority may ask any node for it.
    pub(super) async fn proof(&self) -> Option<Arc<ServerConfig>> {
        let digest = BASE64_STANDARD.decode(self.read("proof").await.ok()??).ok()?;
        certificate::proof(&self.domain, &digest.try_into().ok()?).ok()
    }

    /// Stores a certificate that lasts longer than `old`, unless another node is doing so or has done. Returns false
    /// while another is.
    pub(super) async fn renew(&self, old: Option<&Certificate>) -> Result<bool> {
        if !self.node.claim_note(&self.note("order"), ORDER_TIME).await? {
            return Ok(false);
        }
        let outcome = async {
            if self.stored().await?.map(|stored| stored.ends) == old.map(|old| old.ends) {
                self.node.write_note(&self.note("certificate"), &self.order().await?).await?;
            }
            Ok(true)
        };
        let outcome = outcome.await;
        for what in ["proof", "order"] {
            self.node.delete_note(&self.note(what)).await?;
        }
        outcome
    }

    /// Returns the chain and its key, in PEM.
    async fn order(&self) -> Result<String> {
        let names = [Identifier::Dns(self.domain.clone())];
        let begun = self.account().await?.new_order(&NewOrder::new(&names)).await;
        if let Err(Error::Api(problem)) = &begun
            && problem.r#type.as_ref().is_some_and(|kind| kind.ends_with(":accountDoesNotExist"))
        {
            self.node.delete_note(&self.note("account")).await?;
        }
        let mut order = begun?;
        self.offer_proof(&mut order).await?;
        let outcome = order.poll_ready(&POLLING).await;
        if !matches!(outcome, Ok(OrderStatus::Ready)) {
            check_proof_was_taken(&mut order).await?;
            bail!("the order is {:?}", outcome?);
        }
        let key = order.finalize().await?;
        Ok(format!("{}\n{key}", order.poll_certificate(&POLLING).await?))
    }

    async fn account(&self) -> Result<Account> {
        let builder = Account::builder_with_http(Box::new(Client(outgoing::agent_for(&self.directory)?)));
        if let Some(stored) = self.read("account").await? {
            return Ok(builder.from_credentials(serde_json::from_str(&stored)?).await?);
        }
        let new = NewAccount { contact: &[], terms_of_service_agreed: true, only_return_existing: false };
        let (account, credentials) = builder.create(&new, self.directory.to_string(), None).await?;
        self.node.write_note(&self.note("account"), &serde_json::to_string(&credentials)?).await?;
        Ok(account)
    }

    async fn offer_proof(&self, order: &mut Order) -> Result<()> {
        let mut authorizations = order.authorizations();
        let mut authorization = authorizations.next().await.context("the order names no domain")??;
        if authorization.status == AuthorizationStatus::Pending {
            let challenge = authorization.challenge(ChallengeType::TlsAlpn01);
            let mut challenge = challenge.context("the authority does not offer the TLS-ALPN-01 challenge")?;
            let digest = BASE64_STANDARD.encode(challenge.key_authorization().digest());
            self.node.write_note(&self.note("proof"), &digest).await?;
            challenge.set_ready().await?;
        }
        Ok(())
    }
}

/// An order that has failed does not say why. Its challenge does.
async fn check_proof_was_taken(order: &mut Order) -> Result<(), Error> {
    let mut authorizations = order.authorizations();
    let Some(mut authorization) = authorizations.next().await.transpose()? else { return Ok(()) };
    let mut problems = authorization.refresh().await?.challenges.iter().filter_map(|tried| tried.error.clone());
    problems.next().map_or(Ok(()), |problem| Err(problem.into()))
}

struct Client(ureq::Agent);

impl Client {
    async fn send(agent: ureq::Agent, request: Request<BodyWrapper<Bytes>>) -> Result<BytesResponse> {
        let (head, body) = request.into_parts();
        let body = body.collect().await?.to_bytes();
        let exchange = move || {
            let response = match body.is_empty() {
                true => agent.run(Request::from_parts(head, ())),
                false => agent.run(Request::from_parts(head, &body[..])),
            };
            let (head, mut body) = response?.into_parts();
            Ok(axum::http::Response::from_parts(head, Full::new(Bytes::from(body.read_to_vec()?))).into())
        };
        tokio::task::spawn_blocking(exchange).await?
    }
}

impl HttpClient for Client {
    fn request(
        &self,
        request: Request<BodyWrapper<Bytes>>,
    ) -> Pin<Box<dyn Future<Output = Result<BytesResponse, Error>> + Send>> {
        let sending = Self::send(self.0.clone(), request);
        Box::pin(async { sending.await.map_err(|error| Error::Other(error.into())) })
    }
}
