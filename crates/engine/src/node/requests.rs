//! Remembering the answer to a request that came with a key, so that a repeat of it does nothing twice.

use parlour_games::{Millis, PlayerId};
use serde::de::DeserializeOwned;

use super::Node;
use crate::calendar::DAY;
use crate::error::Result;
use crate::ids;
use crate::model::{Actor, Addition};
use crate::refusals::EngineRefusal;
use crate::store::Sql;
use crate::tables::requests;

const REMEMBERED_FOR: Millis = DAY;
/// No request runs this long, so its node must have stopped.
const ABANDONED_AFTER: Millis = 40_000;

#[derive(Clone)]
pub struct KeyedRequest {
    pub player: PlayerId,
    pub key: String,
    /// Equal for a request and its repeats.
    pub fingerprint: String,
    /// The code of the room, or the id of the homework, that it is about.
    pub subject: String,
}

/// What is known of a key.
#[derive(Debug, PartialEq)]
pub enum Claim {
    /// Carry the request out, and then call [`Node::settle_request`].
    First,
    InProgress,
    Answered(String),
}

impl KeyedRequest {
    /// For [`Actor::in_request`].
    pub fn name(&self) -> String {
        format!("{} {}", self.fingerprint, self.key)
    }
}

/// Each thing that a request creates is a step with a key of its own, whose answer is the thing's id.
fn creation(actor: &Actor, kind: &str) -> Option<(PlayerId, String)> {
    Some((actor.player?, ids::hash(&format!("{kind} {}", actor.request.as_ref()?))))
}

impl Node {
    /// The id of the thing that the actor's request has created already, if it has.
    pub(crate) async fn created_before<Id: DeserializeOwned>(&self, actor: &Actor, kind: &str) -> Result<Option<Id>> {
        let Some((player, request)) = creation(actor, kind) else { return Ok(None) };
        requests::answer_since(&self.store, player, &request, self.now() - REMEMBERED_FOR).await
    }

    /// To be written together with the thing.
    pub(crate) fn note_creation(&self, actor: &Actor, kind: &str, id: &str) -> Vec<Sql> {
        let Some((player, request)) = creation(actor, kind) else { return Vec::new() };
        requests::insert_answered(player, &request, id, self.now() - REMEMBERED_FOR, self.now()).into()
    }

    pub async fn claim_request(&self, actor: &Actor, request: &KeyedRequest) -> Result<Claim> {
        let KeyedRequest { player, fingerprint, subject, .. } = request;
        self.check_may_add(actor, Addition::Step)?;
        let key_hash = &ids::hash(&request.key);
        let now = self.now();
        let new = requests::New { player: *player, key_hash, fingerprint, subject, now };
        let claim = requests::insert(&new, now - REMEMBERED_FOR, now - ABANDONED_AFTER);
        if self.write_for(actor, Some(claim), Vec::new()).await? {
            return Ok(Claim::First);
        }
        match requests::find(&self.store, *player, key_hash).await? {
            Some(row) if row.fingerprint != *fingerprint => Err(EngineRefusal::KeyReused.into()),
            Some(requests::Row { answer: Some(answer), .. }) => Ok(Claim::Answered(answer)),
            // Without a row, the first has just given up its claim, and the next try will get it.
            _ => Ok(Claim::InProgress),
        }
    }

    /// Without an answer, the key is freed, so that the request can be tried again.
    pub async fn settle_request(&self, actor: &Actor, request: &KeyedRequest, answer: Option<&str>) -> Result<()> {
        let key_hash = &ids::hash(&request.key);
        let statement = match answer {
            Some(answer) => requests::set_answer(request.player, key_hash, answer),
            None => requests::delete(request.player, key_hash),
        };
        self.write_for(actor, None, vec![statement]).await?;
        Ok(())
    }

    pub(crate) async fn expire_requests(&self) -> Result<()> {
        self.store.write(vec![requests::delete_before(self.now() - REMEMBERED_FOR)]).await
    }
}
