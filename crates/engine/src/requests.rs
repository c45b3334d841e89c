//! Remembering the answer to a request that came with a key, so that a repeat of it does nothing twice.

use parlour_games::{Millis, PlayerId};

use crate::calendar::DAY;
use crate::engine::Engine;
use crate::error::Result;
use crate::ids;
use crate::refusals::EngineRefusal;
use crate::requester::Addition;
use crate::store::Sql;
use crate::tables::{creations, requests};

const REMEMBERED_FOR: Millis = DAY;
/// No request runs this long, so its node must have stopped.
const ABANDONED_AFTER: Millis = 40_000;

tokio::task_local! {
    static CURRENT: KeyedRequest;
}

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
    /// Carry the request out, and then call [`Engine::settle_request`].
    First,
    InProgress,
    Answered(String),
}

impl KeyedRequest {
    /// Runs `work` as this request. If a crash has it run again, it is handed what it created the first time.
    pub fn carry_out<Work: Future>(&self, work: Work) -> impl Future<Output = Work::Output> + use<Work> {
        CURRENT.scope(self.clone(), work)
    }
}

/// The player, and a name for the current request's creation of this kind of thing.
fn creation(kind: &str) -> Option<(PlayerId, String)> {
    let name = |request: &KeyedRequest| ids::hash(&format!("{kind} {} {}", request.fingerprint, request.key));
    CURRENT.try_with(|request| (request.player, name(request))).ok()
}

impl Engine {
    /// The id of the thing that the current request has created already, if it has.
    pub(crate) async fn created_before(&self, kind: &str) -> Result<Option<String>> {
        let Some((player, request)) = creation(kind) else { return Ok(None) };
        creations::find(&self.store, player, &request, self.now() - REMEMBERED_FOR).await
    }

    /// To be written together with the thing.
    pub(crate) fn note_creation(&self, kind: &str, id: &str) -> Vec<Sql> {
        let Some((player, request)) = creation(kind) else { return Vec::new() };
        creations::insert(player, &request, id, self.now() - REMEMBERED_FOR, self.now()).into()
    }

    #[doc(hidden)]
    pub async fn claim_request(&self, request: &KeyedRequest) -> Result<Claim> {
        let KeyedRequest { player, fingerprint, subject, .. } = request;
        self.check_may_add(Addition::Step)?;
        let key_hash = &ids::hash(&request.key);
        let now = self.now();
        let new = requests::New { player: *player, key_hash, fingerprint, subject, now };
        if self
            .store
            .execute(requests::insert(&new, now - REMEMBERED_FOR, now - ABANDONED_AFTER))
            .await?
        {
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
    #[doc(hidden)]
    pub async fn settle_request(&self, request: &KeyedRequest, answer: Option<&str>) -> Result<()> {
        let key_hash = &ids::hash(&request.key);
        let statement = match answer {
            Some(answer) => requests::set_answer(request.player, key_hash, answer),
            None => requests::delete(request.player, key_hash),
        };
        self.store.execute(statement).await?;
        Ok(())
    }

    pub(crate) async fn expire_requests(&self) -> Result<()> {
        let time = self.now() - REMEMBERED_FOR;
        self.store
            .write(vec![requests::delete_before(time), creations::delete_before(time)])
            .await
    }
}
